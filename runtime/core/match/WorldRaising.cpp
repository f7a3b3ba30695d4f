// Cells that events raise and lower.

#include "core/match/World.h"

#include <algorithm>

namespace tsumiki::core {
namespace {

/// They may reach off the map. There are none unless both of its things are the map's own.
CellRect cellsOfHeightEdit(const Map& map, const HeightEdit& heightEdit)
{
    if (std::min(heightEdit.from, heightEdit.to) <= 0
        || std::max(heightEdit.from, heightEdit.to) > std::ssize(map.things))
        return {};
    const auto cellOf = [&](Subject thing) {
        const Spot& spot = map.things[thing - 1].spot;
        return map.layers.heights().footprint(spot.x, spot.z, 0).corner();
    };
    return CellRect::spanning(cellOf(heightEdit.from), cellOf(heightEdit.to));
}

} // namespace

std::int64_t World::raise(const HeightEdit& heightEdit, Observer& observer)
{
    rememberHeightEdit(heightEdit);
    const CellRect cells = applyHeightEdit(heightEdit);
    forEachCell(cells, [&](Cell cell) { observer.changedHeight(cell); });

    const std::vector<int> slots = entityIndex().around(cells);
    for (const int slot : slots) {
        if (m_entities.at(Column::Id, slot) == 0)
            continue;
        liftIfBuried(slot, cells);
        // What was put on the ground stays on it. Walkers fall by themselves.
        const Subject thing = m_entities.at(Column::Thing, slot);
        const std::optional<Cell> cell
            = heights().cellAt(m_entities.at(Column::X, slot), m_entities.at(Column::Z, slot));
        if (cell && cells.contains(*cell) && m_entities.kindOf(slot).body == Body::Ghost && thing > 0
            && thing <= std::ssize(map().things) && !map().things[thing - 1].spot.y && !thingStateOf(thing).place)
            rest(slot);
    }
    // Adding one height edit to a cell is about a tenth of the work of setting it.
    std::int64_t sums = 0;
    for (const int index : heightEditIndex().around(cells)) {
        const CellRect shared = cellsOfHeightEdit(map(), m_memory.of(m_mapIndex).heightEdits[index]).intersected(cells);
        sums += shared.isEmpty() ? 0 : shared.width * shared.depth;
    }
    return std::max<std::int64_t>({cells.width * cells.depth, std::ssize(slots), sums / 10});
}

void World::rememberHeightEdit(const HeightEdit& heightEdit)
{
    const CellRect cells = cellsOfHeightEdit(map(), heightEdit);
    CellIndex& index = heightEditIndex();
    std::vector<HeightEdit>& all = m_memory.edit(m_mapIndex).heightEdits;
    const std::vector<int> near = index.around({cells.column, cells.row, 1, 1});
    const auto known = std::find_if(near.begin(), near.end(), [&](int each) {
        return all[each].from == heightEdit.from && all[each].to == heightEdit.to;
    });
    if (known == near.end()) {
        index.add(cells, static_cast<int>(all.size()));
        all.push_back({heightEdit.from, heightEdit.to, 0});
    }
    int& blocks = (known == near.end() ? all.back() : all[*known]).blocks;
    blocks = std::clamp(blocks + heightEdit.blocks, -kMaxHeight, kMaxHeight);
}

CellRect World::applyHeightEdit(const HeightEdit& heightEdit)
{
    const CellRect cells = cellsOfHeightEdit(map(), heightEdit).intersected(heights().bounds());
    if (cells.isEmpty())
        return {};
    // Always from the map's own heights, so that it comes out the same when the map is entered again.
    const Grid own = map().layers.heights().copy(cells);
    std::vector<int> sums(own.values().begin(), own.values().end());
    for (const int index : heightEditIndex().around(cells)) {
        const HeightEdit& each = m_memory.of(m_mapIndex).heightEdits[index];
        forEachCell(cellsOfHeightEdit(map(), each).intersected(cells), [&](Cell cell) {
            sums[(cell.row - cells.row) * cells.width + cell.column - cells.column] += each.blocks;
        });
    }
    std::vector<std::uint16_t> raised(sums.size());
    std::transform(sums.begin(), sums.end(), raised.begin(),
                   [](int sum) { return static_cast<std::uint16_t>(std::clamp(sum, 0, kMaxHeight)); });
    m_ground.paste({}, cells.corner(), Grid(cells.width, cells.depth, std::move(raised)));
    return cells;
}

CellIndex& World::heightEditIndex()
{
    if (m_raising.heightEdits)
        return *m_raising.heightEdits;
    CellIndex& index = m_raising.heightEdits.emplace();
    for (int at = 0; const HeightEdit& heightEdit : m_memory.of(m_mapIndex).heightEdits)
        index.add(cellsOfHeightEdit(map(), heightEdit), at++);
    return index;
}

CellIndex& World::entityIndex()
{
    if (m_raising.entities)
        return *m_raising.entities;
    CellIndex& index = m_raising.entities.emplace();
    m_entities.forEach([this](int slot) { notePlace(slot); });
    return index;
}

void World::notePlace(int slot)
{
    // Events move anything else through `rest`, which calls this. A player can also be sent home by being hurt.
    if (m_raising.entities)
        m_raising.entities->add(m_entities.isPlayed(slot) ? heights().bounds() : cellsUnder(slot), slot);
}

} // namespace tsumiki::core
