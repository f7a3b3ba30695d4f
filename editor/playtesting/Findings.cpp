#include "editor/playtesting/Findings.h"

#include "core/base/Bearings.h"
#include "core/base/IntegerMath.h"
#include "project/expressions/Syntax.h"

namespace tsumiki {
namespace {

constexpr std::size_t kMostOfASort = 100;
// In ticks: what is watched before a step or a leap, and of the way to a place.
constexpr int kLeadIn = 3 * core::kTicksPerSecond;
constexpr int kLongestWay = 15 * core::kTicksPerSecond;

void setWay(Finding& finding, const playtest::Route& route)
{
    finding.route = route;
    finding.watchFrom = std::max(route.ticks() - kLongestWay, 0);
}

class Reporter {
public:
    Reporter(const playtest::Report& report, const Project& project, const core::Blueprint& game)
        : m_report(report), m_project(project), m_game(game)
    {
    }

    Finding of(const playtest::SoftLock& lock) const
    {
        const playtest::Step& step = lock.step;
        Finding finding = step.thing ? about(Finding::Sort::SoftLock, step.map, *step.thing)
                                     : Finding{Finding::Sort::SoftLock, {}, nameOf(step.map), step.cell};
        QString where = placeText(step.map, finding.cell.value_or(step.cell));
        if (step.thing) {
            const core::Thing& thing = m_game.map(step.map)->things[*step.thing];
            const QString kind = QString::fromStdU16String(thing.kind);
            where = thing.id.empty() || thing.id == thing.kind
                ? fill(Text::tr("the %1 (%2)"), kind, where)
                : fill(Text::tr("the %1 “%2” (%3)"), kind, QString::fromStdU16String(thing.id), where);
        }
        finding.text
            = fill(lock.isSaved ? Text::tr("After %1, no way to win was found. The game is saved like that, so "
                                           "Continue is no way out.")
                                : Text::tr("After %1, no way to win was found."),
                   stepText(step, where));
        finding.route = lock.route;
        // To see what came of it.
        finding.route->add({}, core::kTicksPerSecond);
        finding.watchFrom = std::max(step.begins - kLeadIn, 0);
        finding.mark = Text::tr("Soft lock");
        return finding;
    }

    Finding of(const playtest::HardSpot& spot) const
    {
        const QString where = placeText(spot.map, spot.cell);
        const QString percent = fill("%1%", spot.success);
        return {
            .sort = Finding::Sort::Hard,
            .text = spot.foe.empty()
                ? fill(
                    Text::tr("The leap from %1 is hard: a person makes it about %2 of the time. This is an estimate."),
                    where, percent)
                : fill(Text::tr("The fight with the %1 at %2 is hard: a person wins it about %3 of the time. This is "
                                "an estimate."),
                       QString::fromStdU16String(spot.foe), where, percent),
            .map = nameOf(spot.map),
            .cell = spot.cell,
            .route = m_report.win,
            .watchFrom = std::max(spot.tick - kLeadIn, 0),
            .mark = "≈" + percent};
    }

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
        Finding finding = at(
            Finding::Sort::Trap, trap.wayIn,
            trap.hasCheckpoint
                ? Text::tr("A trap at %1: from its %n cell(s), no way was found to win or leave, and dying only leads "
                           "back into it.",
                           nullptr, trap.cells)
                : Text::tr("A trap at %1: from its %n cell(s), no way was found to win, die or leave.", nullptr,
                           trap.cells));
        finding.mark = Text::tr("Trap");
        return finding;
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
        setWay(finding, missed.nearest->route);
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
        Finding finding{sort, fill(pattern, placeText(trip.map, trip.cell)), nameOf(trip.map), trip.cell};
        setWay(finding, trip.route);
        return finding;
    }

private:
    /// What goes after "After". `where` is a thing or a place.
    QString stepText(const playtest::Step& step, const QString& where) const
    {
        using Sort = playtest::Step::Sort;
        const QString what = shownName(QString::fromStdU16String(step.name));
        switch (step.sort) {
        case Sort::Spent:
            return step.wasLast ? fill(Text::tr("spending the last of “%1” at %2"), what, where)
                                : fill(Text::tr("spending %1 of “%2” at %3"), qint64{step.count}, what, where);
        case Sort::Bought:
            return fill(Text::tr("buying “%1” at %2"), what, where);
        case Sort::Sold:
            return fill(Text::tr("selling “%1” at %2"), what, where);
        case Sort::Used:
            return fill(Text::tr("using “%1” at %2"), what, where);
        case Sort::Door:
            return fill(Text::tr("leaving by %1"), where);
        case Sort::Drop:
            return fill(Text::tr("dropping down at %1"), where);
        case Sort::Pushed:
            return fill(Text::tr("pushing %1"), where);
        case Sort::Checkpoint:
            return fill(Text::tr("reaching the checkpoint at %1"), where);
        case Sort::Changed:
            break;
        }
        return fill(Text::tr("setting off the event at %1"), where);
    }

    /// Of a variable. An item goes by the name that players see.
    QString shownName(const QString& variable) const
    {
        const Item* item = m_project.settings.items.find(variable);
        return item && !item->name.isEmpty() ? item->name.shown() : variable;
    }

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

    const playtest::Report& m_report;
    const Project& m_project;
    const core::Blueprint& m_game;
};

} // namespace

std::vector<Finding> findingsOf(const playtest::Report& report, const std::vector<playtest::HardSpot>& hard,
                                const Project& project, const core::Blueprint& game)
{
    const Reporter reporter(report, project, game);
    std::vector<Finding> findings;
    const auto addAll = [&](const auto& items) {
        for (const auto& item : std::span(items).first(std::min(items.size(), kMostOfASort)))
            findings.push_back(reporter.of(item));
        if (items.size() > kMostOfASort)
            findings.push_back(
                {findings.back().sort,
                 Text::tr("There are %n more like that.", nullptr, static_cast<int>(items.size() - kMostOfASort))});
    };
    std::ranges::transform(report.softLocks, std::back_inserter(findings),
                           [&](const playtest::SoftLock& lock) { return reporter.of(lock); });
    addAll(report.obstacles);
    if (report.furthest && report.hasGoal)
        findings.push_back(reporter.at(Finding::Sort::Furthest, *report.furthest, Text::tr("It got as far as %1.")));
    addAll(report.traps);
    addAll(report.missed);
    addAll(hard);
    if (report.untried > 0)
        findings.push_back(
            {Finding::Sort::Untried,
             Text::tr("Not tried yet: %n thing(s) to touch or talk to. A longer playtest may get further.", nullptr,
                      report.untried)});
    if (report.unchecked > 0)
        findings.push_back({Finding::Sort::Untried,
                            Text::tr("Not checked yet: %n step(s) that may be a soft lock or lead into a trap.",
                                     nullptr, report.unchecked)});
    return findings;
}

} // namespace tsumiki
