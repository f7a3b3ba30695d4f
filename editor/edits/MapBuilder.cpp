#include "editor/edits/MapBuilder.h"

#include "common/SizeLimits.h"
#include "editor/edits/RegionParts.h"
#include "editor/library/Library.h"
#include "project/compile/Blueprints.h"

namespace tsumiki {
namespace {

Result<> tooHigh()
{
    return failure(Text::tr("it would be higher than %1 blocks. Build on lower ground."), core::kMaxHeight);
}

/// Looks in ever larger squares.
std::optional<core::Cell> nearestCellThat(core::Cell from, const core::CellRect& within,
                                          const std::function<bool(core::Cell)>& suits)
{
    for (int reach = 1; reach < std::max(within.width, within.depth); ++reach) {
        for (int aside = 0; aside <= reach; ++aside) {
            for (const core::Cell step : {core::Cell{aside, reach}, {-aside, reach}, {reach, aside}, {-reach, aside}}) {
                for (const core::Cell cell : {from + step, from - step}) {
                    if (within.contains(cell) && suits(cell))
                        return cell;
                }
            }
        }
    }
    return std::nullopt;
}

} // namespace

bool MapBuilder::hasFloorAt(core::Cell cell) const
{
    const core::Layers& all = map().layers();
    for (int floor = 0; floor < all.floorCount(); ++floor) {
        if (all.at({core::Layer::Top, floor}, cell) > all.at({core::Layer::Bottom, floor}, cell))
            return true;
    }
    return false;
}

int MapBuilder::material(const Material& material)
{
    const Result<int> number = useMaterial(m_project.settings, material);
    if (!number)
        fail(failure(number.error()));
    return number.value_or(0);
}

void MapBuilder::setHeight(core::Cell cell, int height)
{
    if (height > core::kMaxHeight)
        fail(tooHigh());
    else if (layers().bounds().contains(cell))
        layers().edit({}).set(cell, height);
}

void MapBuilder::setGround(core::Cell cell, int height, int material)
{
    setHeight(cell, height);
    if (layers().bounds().contains(cell))
        layers().edit({core::Layer::Paint}).set(cell, material);
}

void MapBuilder::addFloor(core::Cell cell, int bottom, int top, int material)
{
    if (top <= bottom || !layers().bounds().contains(cell))
        return;
    int floor = 0;
    while (floor < core::kMaxFloors && layers().at({core::Layer::Top, floor}, cell) > 0)
        ++floor;
    if (floor == core::kMaxFloors)
        return fail(failure(Text::tr("all %1 floors are in use there. Rub one out first."), core::kMaxFloors));
    if (top > core::kMaxHeight)
        return fail(tooHigh());
    layers().edit({core::Layer::Bottom, floor}).set(cell, bottom);
    layers().edit({core::Layer::Top, floor}).set(cell, top);
    layers().edit({core::Layer::FloorPaint, floor}).set(cell, material);
}

Thing MapBuilder::put(core::Cell cell, Thing pattern)
{
    pattern.kind = borrow(m_project, Named::Kind, pattern.kind);
    pattern.x += map().heights().topOf(cell).x;
    pattern.z += map().heights().topOf(cell).z;
    const std::vector<Thing> named = copiesFor(map(), {std::move(pattern)});
    m_project.maps.at(m_mapName).editThings().apply(putting(named));
    return named.front();
}

void MapBuilder::moveThingsAside(const core::CellRect& within, const std::function<bool(core::Cell)>& isLost)
{
    const core::CellRect area = within.intersected(map().heights().bounds());
    const core::Land land(map().layers(), substancesOf(m_project.settings));
    core::Grid taken = takenCellsOf(m_project, map(), area);
    const auto isFree = [&](core::Cell cell) {
        return taken.at(cell - area.corner()) == 0 && !isLost(cell) && isDryAndOpen(land, cell);
    };
    std::vector<Thing> things = thingsOf(map(), thingsIn(map(), area));
    // There may not be room for all.
    std::stable_partition(things.begin(), things.end(),
                          [](const Thing& thing) { return thing.role != Thing::Role::None; });
    ThingChanges moved;
    for (Thing& thing : things) {
        const core::Cell cell = nearestCell(map(), thing);
        if (!isLost(cell))
            continue;
        const std::optional<core::Cell> free = nearestCellThat(cell, area, isFree);
        if (!free)
            break;
        taken.set(*free - area.corner(), 1);
        thing.y.reset();
        moved[thing.id] = shiftedThings(map(), {thing}, *free - cell).front();
    }
    m_project.maps.at(m_mapName).editThings().apply(moved);
}

Result<> MapBuilder::result() const
{
    if (m_result && std::ssize(map().layers().present()) * std::ssize(map().heights().values()) > limits::kLayerCells)
        return failure(Text::tr("the map is too large to have the layers that this needs. Build on a smaller map."));
    return m_result;
}

void MapBuilder::fail(const Result<>& failed)
{
    if (m_result)
        m_result = failed;
}

bool isDryAndOpen(const core::Land& land, core::Cell cell)
{
    const core::Substance ground = land.substanceOf(land.layers().at({core::Layer::Paint}, cell));
    return !ground.isLiquid && !ground.isHole && land.spansAt(cell).size() == 1;
}

} // namespace tsumiki
