#include "core/rules/TerrainEdits.h"

#include "core/physics/Bodies.h"
#include "core/rules/Things.h"

#include <algorithm>

namespace tsumiki::core {
namespace {

/// They may reach off the map. There are none unless both of its things are the map's own.
CellRect cellsOf(const World& world, const HeightEdit& edit)
{
    const Thing* from = placedThing(world, edit.from);
    const Thing* to = placedThing(world, edit.to);
    const auto cellOf = [&](const Thing& thing) {
        return world.map().layers.heights().footprint(thing.spot.x, thing.spot.z, 0).corner();
    };
    return from && to ? CellRect::spanning(cellOf(*from), cellOf(*to)) : CellRect();
}

const std::vector<HeightEdit>& heightEditsOf(const World& world)
{
    return world.memory.of(world.mapIndex).heightEdits;
}

CellIndex& heightEditIndex(World& world)
{
    if (world.raising.heightEdits)
        return *world.raising.heightEdits;
    CellIndex& index = world.raising.heightEdits.emplace();
    for (int at = 0; const HeightEdit& edit : heightEditsOf(world))
        index.add(cellsOf(world, edit), at++);
    return index;
}

CellIndex& entityIndex(World& world)
{
    if (world.raising.entities)
        return *world.raising.entities;
    CellIndex& index = world.raising.entities.emplace();
    world.entities.forEach([&](int slot) { notePlace(world, slot); });
    return index;
}

void rememberHeightEdit(World& world, const HeightEdit& edit)
{
    const CellRect cells = cellsOf(world, edit);
    CellIndex& index = heightEditIndex(world);
    std::vector<HeightEdit>& all = world.memory.edit(world.mapIndex).heightEdits;
    const std::vector<int> near = index.around({cells.column, cells.row, 1, 1});
    const auto known = std::find_if(near.begin(), near.end(),
                                    [&](int each) { return all[each].from == edit.from && all[each].to == edit.to; });
    if (known == near.end()) {
        index.add(cells, static_cast<int>(all.size()));
        all.push_back({.from = edit.from, .to = edit.to});
    }
    int& blocks = (known == near.end() ? all.back() : all[*known]).blocks;
    blocks = std::clamp(blocks + edit.blocks, -kMaxHeight, kMaxHeight);
}

/// Returns the cells.
CellRect applyHeightEdit(World& world, const HeightEdit& edit)
{
    const CellRect cells = cellsOf(world, edit).intersected(world.heights().bounds());
    if (cells.isEmpty())
        return {};
    // Always from the map's own heights, so that it comes out the same when the map is entered again.
    const Grid own = world.map().layers.heights().copy(cells);
    std::vector<int> sums(own.values().begin(), own.values().end());
    for (const int index : heightEditIndex(world).around(cells)) {
        const HeightEdit& each = heightEditsOf(world)[index];
        forEachCell(cellsOf(world, each).intersected(cells), [&](Cell cell) {
            sums[(cell.row - cells.row) * cells.width + cell.column - cells.column] += each.blocks;
        });
    }
    std::vector<std::uint16_t> raised(sums.size());
    std::transform(sums.begin(), sums.end(), raised.begin(),
                   [](int sum) { return static_cast<std::uint16_t>(std::clamp(sum, 0, kMaxHeight)); });
    world.ground.paste({}, cells.corner(), Grid(cells.width, cells.depth, std::move(raised)));
    return cells;
}

void liftIfBuried(World& world, int slot, const CellRect& changed)
{
    const CellRect under = changed.intersected(cellsUnder(world, slot));
    if (!under.isEmpty() && world.entities.at(Column::Y, slot) < world.heights().tallest(under) * kBlock)
        rest(world, slot);
}

/// Whether it was put on the ground of one of `cells`, and does not fall by itself.
bool liesOn(const World& world, int slot, const CellRect& cells)
{
    const Entities& entities = world.entities;
    const Subject thing = entities.at(Column::Thing, slot);
    const Thing* placed = placedThing(world, thing);
    const std::optional<Cell> cell = world.heights().cellAt(entities.at(Column::X, slot), entities.at(Column::Z, slot));
    return cell && cells.contains(*cell) && entities.kindOf(slot).body == Body::Ghost && placed && !placed->spot.y
        && !thingStateOf(world, thing).place;
}

} // namespace

std::int64_t raiseCells(World& world, const HeightEdit& edit, Observer& observer)
{
    rememberHeightEdit(world, edit);
    const CellRect cells = applyHeightEdit(world, edit);
    forEachCell(cells, [&](Cell cell) { observer.changedHeight(cell); });

    const std::vector<int> slots = entityIndex(world).around(cells);
    for (const int slot : slots) {
        if (world.entities.at(Column::Id, slot) == 0)
            continue;
        liftIfBuried(world, slot, cells);
        if (liesOn(world, slot, cells))
            rest(world, slot);
    }
    // Adding one height edit to a cell is about a tenth of the work of setting it.
    std::int64_t sums = 0;
    for (const int index : heightEditIndex(world).around(cells)) {
        const CellRect shared = cellsOf(world, heightEditsOf(world)[index]).intersected(cells);
        sums += shared.isEmpty() ? 0 : shared.width * shared.depth;
    }
    return std::max<std::int64_t>({cells.width * cells.depth, std::ssize(slots), sums / 10});
}

bool setHeight(World& world, int x, int z, int blocks)
{
    const Heightmap& heights = world.heights();
    const std::optional<Cell> cell = heights.cellAt(x, z);
    if (!cell || blocks < 0 || blocks > kMaxHeight)
        return false;
    bool buries = false;
    if (blocks > heights.at(*cell)) {
        world.entities.forEach([&](int slot) {
            const Motion walker = Motion::of(world.entities, slot);
            buries |= world.entities.kindOf(slot).body == Body::Walker && walker.position.y < blocks * kBlock
                && heights.footprint(walker.position.x, walker.position.z, std::max(walker.radius, 1)).contains(*cell);
        });
    }
    if (!buries)
        world.ground.paste({}, *cell, Grid(1, 1, blocks));
    return !buries;
}

bool editCell(World& world, int map, Layer layer, Cell cell, int value)
{
    const CellEdit edit{.map = map, .layer = layer.index(), .cell = cell, .value = value};
    const auto keyOf
        = [](const CellEdit& each) { return std::tuple(each.map, each.layer, each.cell.row, each.cell.column); };
    std::vector<CellEdit>& edits = world.cellEdits;
    const auto next = std::partition_point(edits.begin(), edits.end(),
                                           [&](const CellEdit& each) { return keyOf(each) < keyOf(edit); });
    if (next != edits.end() && keyOf(*next) == keyOf(edit))
        *next = edit;
    else
        edits.insert(next, edit);

    if (map != world.mapIndex || !world.heights().bounds().contains(cell))
        return false;
    world.ground.paste(layer, cell, Grid(1, 1, value));
    if (layer.sort == Layer::Heights)
        world.editedCells = world.editedCells.united({cell.column, cell.row, 1, 1});
    return true;
}

void liftBuried(World& world)
{
    const CellRect edited = std::exchange(world.editedCells, {});
    world.entities.forEach([&](int slot) { liftIfBuried(world, slot, edited); });
}

void redoTerrainEdits(World& world)
{
    for (const CellEdit& edit : world.cellEdits) {
        if (edit.map == world.mapIndex)
            world.ground.paste(Layer::at(edit.layer), edit.cell, Grid(1, 1, edit.value));
    }
    for (const HeightEdit& edit : heightEditsOf(world))
        applyHeightEdit(world, edit);
}

} // namespace tsumiki::core
