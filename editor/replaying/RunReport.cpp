#include "editor/replaying/RunReport.h"

#include <QTime>

namespace tsumiki {
namespace {

/// Of each sort.
constexpr std::ptrdiff_t kMostRunLines = 50;

/// Lines by how much each tells of, most first.
using RankedLines = std::multimap<int, RunLine, std::greater<>>;

/// As in "Died once: cave, row 3, column 4".
QString withRunPlace(const QString& text, const RunPlace& place)
{
    const QString where = place.cell
        ? fill(Text::tr("%1, row %2, column %3"), place.map, place.cell->row + 1, place.cell->column + 1)
        : place.map;
    return where.isEmpty() ? text : fill(Text::tr("%1: %2"), text, where);
}

RankedLines deathLinesOf(const RunTrack& track)
{
    std::map<QString, ByCell<std::vector<RunPlace>>> deaths;
    for (const RunPlace& death : track.deaths)
        deaths[death.map][death.cell.value_or(core::Cell())].push_back(death);
    RankedLines lines;
    for (const auto& map : deaths) {
        for (const auto& [cell, there] : map.second) {
            const auto count = static_cast<int>(there.size());
            const QString text = withRunPlace(Text::tr("Died %n time(s)", nullptr, count), there.front());
            lines.emplace(count, RunLine{RunLine::Sort::Death, text, there.front()});
        }
    }
    return lines;
}

RankedLines timeLinesOf(const RunTrack& track)
{
    RankedLines lines;
    for (const auto& [map, cells] : track.visits) {
        int ticks = 0;
        for (const auto& each : cells)
            ticks += each.second.ticks;
        const auto& [cell, most]
            = *std::ranges::max_element(cells, {}, [](const auto& each) { return each.second.ticks; });
        const QString text = fill(Text::tr("Spent %1 in %2, and longest (%3) at row %4, column %5"), clockTextOf(ticks),
                                  map, clockTextOf(most.ticks), cell.row + 1, cell.column + 1);
        lines.emplace(ticks, RunLine{RunLine::Sort::Time, text, {map, cell, most.longestFrom}});
    }
    return lines;
}

RankedLines restartLinesOf(const RunTrack& track)
{
    RankedLines lines;
    for (const RunPlace& start : track.starts) {
        const QString text = fill(Text::tr("Began again after %1"), clockTextOf(ticksUntil(start.moment, track)));
        if (start.moment.match > 0)
            lines.emplace(-start.moment.match, RunLine{RunLine::Sort::Start, withRunPlace(text, start), start});
    }
    return lines;
}

Json runPlaceAsJson(const RunPlace& place)
{
    return {{"map", place.map.isEmpty() ? Json() : Json(place.map)},
            {"row", place.cell ? Json(place.cell->row + 1) : Json()},
            {"column", place.cell ? Json(place.cell->column + 1) : Json()}};
}

} // namespace

QString clockTextOf(int ticks)
{
    const QTime time = QTime(0, 0).addSecs(ticks / core::kTicksPerSecond);
    return time.toString(time.hour() > 0 ? "H:mm:ss" : "m:ss");
}

int ticksUntil(const RunMoment& moment, const RunTrack& track)
{
    return std::accumulate(track.lengths.begin(), track.lengths.begin() + moment.match, moment.tick);
}

QString endingTextOf(const RunTrack& track)
{
    const QString time = clockTextOf(ticksUntil(track.end.moment, track));
    if (!track.fault.isEmpty())
        return fill(Text::tr("The game stopped with an error after %1"), time);
    return fill(track.ending == RunTrack::Ending::Won        ? Text::tr("Won after %1")
                    : track.ending == RunTrack::Ending::Lost ? Text::tr("Lost after %1")
                                                             : Text::tr("Gave up after %1"),
                time);
}

QString summaryOf(const RunTrack& track)
{
    const auto deaths = static_cast<int>(track.deaths.size());
    return deaths == 0 ? endingTextOf(track)
                       : fill(Text::tr("%1, with %n death(s)", nullptr, deaths), endingTextOf(track));
}

std::vector<RunLine> linesAbout(const RunTrack& track)
{
    const QString end = withRunPlace(endingTextOf(track), track.end);
    std::vector<RunLine> lines{
        {RunLine::Sort::End, track.fault.isEmpty() ? end : fill("%1 (%2)", end, track.fault.simplified()), track.end}};
    for (const RankedLines& more : {deathLinesOf(track), timeLinesOf(track), restartLinesOf(track)}) {
        const auto last = std::next(more.begin(), std::min(std::ssize(more), kMostRunLines));
        std::transform(more.begin(), last, std::back_inserter(lines), [](const auto& line) { return line.second; });
    }
    return lines;
}

Json trackAsJson(const RunTrack& track)
{
    constexpr std::array endings{"won", "lost", "quit"};
    Json json{{"ticks", track.ticks()}, {"ended", endings.at(static_cast<int>(track.ending))}};
    json.update(runPlaceAsJson(track.end));
    Json& deaths = json["deaths"] = Json::array();
    for (const RunPlace& death : track.deaths)
        deaths.push_back(runPlaceAsJson(death));
    if (!track.fault.isEmpty())
        json["error"] = track.fault;
    return json;
}

} // namespace tsumiki
