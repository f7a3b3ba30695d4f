#include "editor/runs/RunMarks.h"

#include "editor/replaying/RunReport.h"

namespace tsumiki {
namespace {

/// `pattern` takes the run's name and the time.
RunSighting sightingOf(const QString& pattern, const ShownRun& shown, const RunMoment& moment)
{
    return {fill(pattern, shown.name, clockTextOf(ticksUntil(moment, shown.run->track))), shown.run, moment};
}

std::vector<RunMarks::Pin> pinsOf(const std::vector<ShownRun>& runs,
                                  const std::function<bool(const QString&)>& isThisMap)
{
    const QColor deathColour(0xd8, 0x1e, 0x28);
    ByCell<RunSightings> deaths;
    ByCell<std::vector<RunMarks::Pin>> byCell;
    for (const ShownRun& shown : runs) {
        const RunTrack& track = shown.run->track;
        for (const RunPlace& death : track.deaths) {
            if (death.cell && isThisMap(death.map))
                deaths[*death.cell].push_back(sightingOf(Text::tr("%1 died here after %2"), shown, death.moment));
        }
        if (!track.end.cell || !isThisMap(track.end.map))
            continue;
        const RunSighting end{fill(Text::tr("%1: %2"), shown.name, endingTextOf(track)), shown.run, track.end.moment};
        byCell[*track.end.cell].push_back({.colour = shown.colour, .ending = track.ending, .sightings = {end}});
    }
    for (auto& [cell, sightings] : deaths)
        byCell[cell].push_back({.colour = deathColour, .sightings = std::move(sightings)});

    std::vector<RunMarks::Pin> pins;
    for (auto& [cell, there] : byCell) {
        double shift = (1 - static_cast<double>(there.size())) / 2;
        for (RunMarks::Pin& pin : there) {
            pin.cell = cell;
            pin.shift = shift++;
            pins.push_back(std::move(pin));
        }
    }
    return pins;
}

} // namespace

RunMarks::RunMarks(const std::vector<ShownRun>& runs, const std::function<bool(const QString&)>& isThisMap)
    : pins(pinsOf(runs, isThisMap))
{
    ByCell<int> ticks;
    for (const ShownRun& shown : runs) {
        Path& path = paths.emplace_back(Path{shown.colour});
        for (const auto& [map, cells] : shown.run->track.visits) {
            if (!isThisMap(map))
                continue;
            for (const auto& [cell, visits] : cells) {
                ticks[cell] += visits.ticks;
                for (const core::Cell from : visits.comesFrom)
                    path.steps.emplace_back(from, cell);
            }
        }
    }
    for (const auto& [cell, spent] : ticks) {
        const auto shades
            = std::ranges::upper_bound(kLingeringSeconds, spent / core::kTicksPerSecond) - kLingeringSeconds.begin();
        if (shades > 0)
            lingerings.at(shades - 1).push_back(cell);
    }
}

RunSightings arrivalsAt(core::Cell cell, const std::vector<ShownRun>& runs,
                        const std::function<bool(const QString&)>& isThisMap)
{
    RunSightings arrivals;
    for (const ShownRun& shown : runs) {
        for (const auto& [map, cells] : shown.run->track.visits) {
            if (cells.contains(cell) && isThisMap(map))
                arrivals.push_back(sightingOf(Text::tr("%1 got here after %2"), shown, cells.at(cell).first));
        }
    }
    return arrivals;
}

} // namespace tsumiki
