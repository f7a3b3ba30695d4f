#include "editor/edits/Rooms.h"

namespace tsumiki {
namespace {

constexpr int kDoorHeight = 2;
/// Each takes two of a cell's floors, and the roof needs one.
constexpr int kMostWindowRows = 3;

/// A window or the doorway. One with no height only divides the wall.
struct WallOpening {
    int bottom;
    int top;
    bool isGlazed;
};

/// Lowest first.
std::vector<WallOpening> openingsIn(const Room& room, core::Cell cell, int height)
{
    std::vector<WallOpening> openings;
    const bool isDoorway = cell == room.doorway();
    if (isDoorway)
        openings.push_back({room.level, room.level + kDoorHeight, false});
    const bool hasWindows = room.hasWindows && room.cellsFromCorner(cell) % 2 == 1;
    const int rows = hasWindows ? std::min(height / kStoreyHeight, kMostWindowRows) : 0;
    for (int row = isDoorway ? 1 : 0; row < rows; ++row) {
        const int sill = room.level + row * kStoreyHeight + 1;
        openings.push_back({sill, sill + 1, true});
    }
    if (openings.empty() && room.isRoofed)
        openings.push_back({room.level + kDoorHeight, room.level + kDoorHeight, false});
    return openings;
}

/// Hands out a room's cells, but not those from its doorway to its middle.
class FloorSpace {
public:
    FloorSpace(MapBuilder& builder, const Room& room)
        : m_builder(builder), m_inside(room.inside()), m_taken(m_inside.width, m_inside.depth)
    {
        const core::Cell entry = room.doorway() - room.outward() - m_inside.corner();
        core::forEachCell(core::CellRect::spanning(entry, middle()), [this](core::Cell cell) { m_taken.set(cell, 1); });
    }

    core::Cell middle() const { return {m_inside.width / 2, m_inside.depth / 2}; }

    /// `cells` count from the room's first. Returns whether they were free.
    bool put(const char* kind, const core::CellRect& cells, int facing = 0, core::Cell nudge = {})
    {
        if (m_taken.bounds().intersected(cells) != cells || m_taken.tallest(cells) > 0)
            return false;
        m_taken.paste(cells.corner(), core::Grid(cells.width, cells.depth, 1));
        m_builder.put(m_inside.corner() + cells.corner(),
                      {.kind = kind,
                       .x = (cells.width - 1) * core::kBlock / 2.0 + nudge.column,
                       .z = (cells.depth - 1) * core::kBlock / 2.0 + nudge.row,
                       .facing = static_cast<double>(facing)});
        return true;
    }

private:
    MapBuilder& m_builder;
    core::CellRect m_inside;
    core::Grid m_taken;
};

} // namespace

core::Cell Room::outward() const
{
    constexpr std::array<core::Cell, 4> steps{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
    return steps[static_cast<int>(door)];
}

core::Cell Room::doorway() const
{
    const auto along = [](int first, int count, int way) {
        return first + (way == 0 ? count / 2 : way < 0 ? 0 : count - 1);
    };
    return {along(area.column, area.width, outward().column), along(area.row, area.depth, outward().row)};
}

int Room::cellsFromCorner(core::Cell wall) const
{
    return std::min(wall.column - area.column, area.endColumn() - 1 - wall.column)
        + std::min(wall.row - area.row, area.endRow() - 1 - wall.row);
}

void buildRoom(MapBuilder& builder, const Room& room, const std::function<int(core::Cell)>& heightAt)
{
    const int walls = builder.material(room.walls);
    const int floor = builder.material(room.floor);
    const int glass = room.hasWindows ? builder.material(ReadyMaterial::Window) : 0;
    core::forEachCell(room.area, [&](core::Cell cell) {
        if (room.inside().contains(cell))
            return builder.setGround(cell, room.level, floor);
        const int top = room.level + heightAt(cell);
        const std::vector<WallOpening> openings = openingsIn(room, cell, heightAt(cell));
        builder.setGround(cell, openings.empty() ? top : openings.front().bottom,
                          cell == room.doorway() ? floor : walls);
        for (std::size_t at = 0; at < openings.size(); ++at) {
            builder.addFloor(cell, openings[at].top, at + 1 < openings.size() ? openings[at + 1].bottom : top, walls);
            if (openings[at].isGlazed)
                builder.addFloor(cell, openings[at].bottom, openings[at].top, glass);
        }
    });
}

void buildOpenRoom(MapBuilder& builder, const Room& room)
{
    buildRoom(builder, room, [&](core::Cell cell) {
        const bool isInFront = cell.row == room.area.endRow() - 1 && room.inside().contains(cell - core::Cell{0, 1});
        return isInFront ? 1 : kStoreyHeight;
    });
}

void furnishRoom(MapBuilder& builder, const Room& room)
{
    constexpr core::Cell toTheWall{0, -240};
    constexpr int toTheTable = 200;
    const int right = room.inside().width - 1;
    const int bottom = room.inside().depth - 1;
    if (std::min(right, bottom) < 2)
        return;
    FloorSpace space(builder, room);
    if (!space.put("bed", {0, 0, 1, 2}))
        space.put("bed", {right, 0, 1, 2});
    space.put("bookshelf", {right, 0, 1, 1}, 0, toTheWall);
    space.put("barrel", {right, bottom, 1, 1});
    if (right < 6 || bottom < 4)
        return;
    space.put("pot-plant", {1, 0, 1, 1});
    space.put("bookshelf", {right - 2, 0, 1, 1}, 0, toTheWall);
    space.put("barrel", {right, bottom - 1, 1, 1}, 20);
    // The way in from the right is along the middle row.
    const core::Cell table{room.door == DoorSide::Right ? 1 : right - 1, space.middle().row};
    if (space.put("table", {table.column, table.row, 1, 1})) {
        space.put("chair", {table.column, table.row - 1, 1, 1}, 0, {0, toTheTable});
        space.put("chair", {table.column, table.row + 1, 1, 1}, 180, {0, -toTheTable});
    }
    builder.put(room.inside().corner() + space.middle(), {.kind = "rug"});
}

} // namespace tsumiki
