#include "editor/world/FreeSpace.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace tsumiki {
namespace {

constexpr int kMostPlacesTried = 1000;

} // namespace

double lengthOf(core::Cell step)
{
    return std::hypot(step.column, step.row);
}

core::CellRect boundsOf(const Areas& areas)
{
    core::CellRect bounds = areas.empty() ? core::CellRect() : areas.front();
    for (const core::CellRect& area : areas)
        bounds = bounds.united(area);
    return bounds;
}

const core::CellRect* FreeSpace::obstacleTo(const Areas& pieces, core::Cell shift, int gap) const
{
    for (const core::CellRect& piece : pieces) {
        const core::CellRect needed = shifted(piece, shift).grown(gap);
        const auto found = std::ranges::find_if(m_taken, [&](const auto& taken) { return overlap(needed, taken); });
        if (found != m_taken.end())
            return &*found;
    }
    return nullptr;
}

/// A place that is taken suggests four more: those just clear of what is in the way.
core::Cell FreeSpace::nearestShift(const Areas& pieces, core::Cell wanted, int gap) const
{
    const core::CellRect needed = boundsOf(pieces).grown(gap);
    std::multimap<double, core::Cell> byDistance{{0, wanted}};
    std::set<std::pair<int, int>> suggested;
    for (int tried = 0; tried < kMostPlacesTried && !byDistance.empty(); ++tried) {
        const core::Cell shift = byDistance.extract(byDistance.begin()).mapped();
        const core::CellRect* obstacle = obstacleTo(pieces, shift, gap);
        if (!obstacle)
            return shift;
        for (const core::Cell next : {core::Cell{obstacle->endColumn() - needed.column, shift.row},
                                      {shift.column, obstacle->endRow() - needed.row},
                                      {obstacle->column - needed.endColumn(), shift.row},
                                      {shift.column, obstacle->row - needed.endRow()}}) {
            if (suggested.emplace(next.column, next.row).second)
                byDistance.emplace(lengthOf(next - wanted), next);
        }
    }
    const core::CellRect all = bounds();
    return all.width < all.depth ? core::Cell{all.endColumn() - needed.column, wanted.row}
                                 : core::Cell{wanted.column, all.endRow() - needed.row};
}

} // namespace tsumiki
