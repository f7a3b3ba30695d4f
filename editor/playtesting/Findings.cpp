#include "editor/playtesting/Findings.h"

#include "core/base/Bearings.h"
#include "core/base/IntegerMath.h"
#include "project/expressions/Syntax.h"

namespace tsumiki {
namespace {

constexpr std::size_t kMostOfASort = 100;

class Reporter {
public:
    Reporter(const Project& project, const core::Blueprint& game) : m_project(project), m_game(game) {}

    Finding of(const playtest::Obstacle& obstacle) const
    {
        using Op = core::Expression::Op;
        constexpr std::array signs{u"=", u"≠", u"<", u"≤", u">", u"≥"};
        const auto& [variable, comparison, value] = obstacle.condition;
        const QString need = fill(
            "%1 %2 %3", QString::fromStdU16String(variable),
            QString::fromUtf16(signs.at(static_cast<std::size_t>(comparison) - static_cast<std::size_t>(Op::Equal))),
            qint64{value});
        Finding finding = obstacle.thing ? about(Finding::Sort::Obstacle, obstacle.map, *obstacle.thing)
                                         : Finding{Finding::Sort::Obstacle, {}, nameOf(obstacle.map)};
        const QString who = obstacle.thing ? finding.text : fill(Text::tr("An event of the map %1"), finding.map);
        if (!obstacle.expression.empty())
            finding.text = fill(Text::tr("%1 needs %2, which no try brought about."), who,
                                shownExpression(QString::fromStdU16String(obstacle.expression)));
        else if (comparison != Op::Unequal && obstacle.most <= value && comparison != Op::Less)
            finding.text = fill(Text::tr("%1 needs %2, and the most found was %3."), who, need, obstacle.most);
        else if (comparison != Op::Unequal && obstacle.least >= value)
            finding.text = fill(Text::tr("%1 needs %2, and the least found was %3."), who, need, obstacle.least);
        else
            finding.text = fill(Text::tr("%1 needs %2, which no try brought about."), who, need);
        return finding;
    }

    Finding of(const playtest::Trap& trap) const
    {
        return at(
            Finding::Sort::Trap, trap.wayIn,
            Text::tr("A trap at %1: from its %n cell(s), no way was found to win, die or leave.", nullptr, trap.cells));
    }

    Finding of(const playtest::Missed& missed) const
    {
        Finding finding = about(Finding::Sort::Missed, missed.map, missed.thing);
        const QString who = finding.text;
        finding.text = fill(Text::tr("%1 was never reached."), who);
        const core::Thing& thing = m_game.map(missed.map)->things[missed.thing];
        if (thing.isHidden)
            finding.text = fill(Text::tr("%1 starts hidden, and was never reached."), who);
        if (!missed.nearest)
            return finding;
        finding.route = missed.nearest->route;
        const core::Vec3& feet = missed.nearest->feet;
        const auto across = core::roundDiv(core::groundDistance(feet, {thing.spot.x, 0, thing.spot.z}), core::kBlock);
        const auto up = core::roundDiv(missed.level - feet.y, core::kBlock);
        if (!thing.isHidden && up > 0)
            finding.text = fill(Text::tr("%1 was never reached. The nearest try was %2 across from it, and %3 below."),
                                who, Text::tr("%n cell(s)", nullptr, static_cast<int>(across)),
                                Text::tr("%n block(s)", nullptr, static_cast<int>(up)));
        return finding;
    }

    /// `pattern` has %1 for the place.
    Finding at(Finding::Sort sort, const playtest::Trip& trip, const QString& pattern) const
    {
        return {sort, fill(pattern, placeText(trip.map, trip.cell)), nameOf(trip.map), trip.cell, {}, trip.route};
    }

private:
    QString nameOf(int map) const
    {
        return map == core::kNoMap ? QString() : QString::fromStdU16String(m_game.mapNames[map]);
    }

    QString placeText(int map, core::Cell cell) const
    {
        return m_game.mapNames.size() > 1
            ? fill(Text::tr("row %1, column %2 of %3"), cell.row + 1, cell.column + 1, nameOf(map))
            : fill(Text::tr("row %1, column %2"), cell.row + 1, cell.column + 1);
    }

    /// Its text names the thing.
    Finding about(Finding::Sort sort, int mapIndex, int index) const
    {
        const Map& map = m_project.maps.at(nameOf(mapIndex));
        const Thing& thing = map.things().begin()[index];
        const core::Spot& spot = m_game.map(mapIndex)->things[index].spot;
        const core::Cell cell = map.heights().footprint(spot.x, spot.z, 0).corner();
        return {sort, fill(Text::tr("The %1 at %2"), thing.kind, placeText(mapIndex, cell)), nameOf(mapIndex), cell,
                thing.id};
    }

    const Project& m_project;
    const core::Blueprint& m_game;
};

} // namespace

std::vector<Finding> findingsOf(const playtest::Report& report, const Project& project, const core::Blueprint& game)
{
    const Reporter reporter(project, game);
    std::vector<Finding> findings;
    const auto addAll = [&](const auto& items) {
        for (const auto& item : std::span(items).first(std::min(items.size(), kMostOfASort)))
            findings.push_back(reporter.of(item));
        if (items.size() > kMostOfASort)
            findings.push_back(
                {findings.back().sort,
                 Text::tr("There are %n more like that.", nullptr, static_cast<int>(items.size() - kMostOfASort))});
    };
    addAll(report.obstacles);
    if (report.furthest && report.hasGoal)
        findings.push_back(reporter.at(Finding::Sort::Furthest, *report.furthest, Text::tr("It got as far as %1.")));
    addAll(report.traps);
    addAll(report.missed);
    return findings;
}

} // namespace tsumiki
