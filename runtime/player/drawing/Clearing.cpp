#include "player/drawing/Clearing.h"

#include "core/terrain/Sightline.h"

#include <algorithm>
#include <cmath>

namespace tsumiki::player {
namespace {

constexpr std::size_t kMostWatched = 4;
/// In blocks: how far from the one who is watched a roof is taken off, and how far anything is cut.
constexpr int kRoofReach = 16;
constexpr int kCutReach = 32;
constexpr int kThickestWall = 6;
constexpr std::size_t kWidestEaves = 2;
/// From the line of sight, and from the camera.
constexpr double kLaneHalfWidth = 1.8;
constexpr double kRoomForCamera = 2.5;
/// Whoever is no higher than this over the ground counts as standing on it, so that a jump changes no cut.
constexpr int kJumpBlocks = 3;

core::Vec3 unitsOf(const Point& point)
{
    const auto part = [](double blocks) {
        return std::isfinite(blocks)
            ? static_cast<int>(std::clamp<double>(blocks * core::kBlock, -core::kMaxSpeed, core::kMaxSpeed))
            : 0;
    };
    return {part(point[0]), part(point[1]), part(point[2])};
}

double blocksOf(int units)
{
    return static_cast<double>(units) / core::kBlock;
}

/// With no perspective, each point has an eye of its own.
core::Vec3 eyeFor(const Lens& lens, const core::Vec3& point)
{
    if (!lens.isFlat())
        return unitsOf(lens.eye);
    const core::Vec3 way = lens.rayThrough(0, 0, kCutReach * core::kBlock).direction;
    return {point.x - way.x, point.y - way.y, point.z - way.z};
}

int standingLevel(const core::Land& land, core::Cell cell, int feet)
{
    const int own = std::clamp((feet + core::kBlock / 2) / core::kBlock, 0, core::kMaxHeight);
    int level = own;
    for (const core::Span& span : land.spansAt(cell))
        level = span.top <= own && span.top >= own - kJumpBlocks ? std::max(span.top, 0) : level;
    return level;
}

/// The cuts for one who stands in `cell`.
class Clearing {
public:
    Clearing(const core::Land& land, const Lens& lens, const Watched& watched, core::Cell cell)
        : m_land(land),
          m_cell(cell),
          m_area(core::CellRect::spanning(cell, cell).grown(kCutReach).intersected(land.layers().bounds())),
          m_chest(unitsOf(watched.feet)),
          m_level(standingLevel(land, cell, m_chest.y))
    {
        m_chest.y = m_level * core::kBlock + unitsOf({0, watched.height * 3 / 4, 0}).y;
        m_eye = eyeFor(lens, m_chest);
    }

    void addCuts(bool clearsGround, std::vector<core::CutCell>& cuts)
    {
        const core::Sightline line = core::sightlineBetween(m_land, m_chest, m_eye);
        const std::optional<core::Span> ownRoof = core::roofOver(m_land, m_cell, m_chest.y);
        const bool isHidden
            = line.isBlocked && (clearsGround || !line.roofedCells.empty() || core::isBuried(m_land, m_eye));
        // Seen through a door, one is in sight but the room is not. Under the eaves there is no room to see.
        const bool isIndoors = ownRoof && isBelowCamera(*ownRoof) && line.roofedCells.size() > kWidestEaves;
        if (!isHidden && !isIndoors)
            return;

        m_ceilings = core::Grid(m_area.width, m_area.depth, core::kMaxHeight);
        for (const core::Cell cell : takeOffRoofs(line.roofedCells)) {
            if (ownRoof)
                lowerWallsBefore(cell);
            else if (isOnCamerasSide(cell))
                cut(cell, m_level + 1);
        }
        core::forEachCell(m_area, [&](core::Cell cell) {
            if (standsInLane(cell))
                cut(cell, m_level + 1);
            if (const int ceiling = ceilingOf(cell); ceiling < core::kMaxHeight)
                cuts.push_back({cell, ceiling});
        });
    }

private:
    bool isBelowCamera(const core::Span& roof) const { return roof.bottom * core::kBlock < m_eye.y + core::kBlock / 4; }
    int ceilingOf(core::Cell cell) const { return m_ceilings.at(cell - m_area.corner()); }

    /// Of what the cuts so far have left.
    int topOf(core::Cell cell) const
    {
        const int ceiling = ceilingOf(cell);
        int top = 0;
        for (const core::Span& span : m_land.spansAt(cell))
            top = span.bottom < ceiling ? std::min(span.top, ceiling) : top;
        return top;
    }

    void cut(core::Cell cell, int ceiling)
    {
        if (m_area.contains(cell) && ceiling < topOf(cell))
            m_ceilings.set(cell - m_area.corner(), ceiling);
    }

    /// Those over `cells`, and all that joins them. Returns the cells that have lost one.
    std::vector<core::Cell> takeOffRoofs(std::vector<core::Cell> cells)
    {
        std::vector<core::Cell> bared;
        while (!cells.empty()) {
            const core::Cell cell = cells.back();
            cells.pop_back();
            const core::Cell off = cell - m_cell;
            if (!m_area.contains(cell) || ceilingOf(cell) < core::kMaxHeight
                || std::hypot(off.column, off.row) > kRoofReach)
                continue;
            const std::optional<core::Span> roof = core::roofOver(m_land, cell, m_chest.y);
            if (!roof || !isBelowCamera(*roof) || roof->bottom >= topOf(cell))
                continue;
            cut(cell, roof->bottom);
            bared.push_back(cell);
            for (const core::Cell step : core::kAround)
                cells.push_back(cell + step);
        }
        return bared;
    }

    bool isOnCamerasSide(core::Cell cell) const
    {
        const core::Cell off = cell - m_cell;
        return off.column * blocksOf(m_eye.x - m_chest.x) + off.row * blocksOf(m_eye.z - m_chest.z) > 0;
    }

    bool isWall(core::Cell cell) const
    {
        if (!m_area.contains(cell))
            return false;
        const core::Vec3 middle = m_land.heights().topOf(cell);
        return core::isBuried(m_land, {middle.x, (m_level + 1) * core::kBlock, middle.z});
    }

    /// It goes by whole rows and columns, so the same walls stay down while one walks about a room.
    void lowerWallsBefore(core::Cell room)
    {
        if (isWall(room))
            return;
        const double x = blocksOf(m_eye.x - m_chest.x);
        const double z = blocksOf(m_eye.z - m_chest.z);
        const double least = std::max(0.4 * std::hypot(x, z), 0.1);
        const auto stepOf = [least](double way) { return way > least ? 1 : way < -least ? -1 : 0; };
        for (const core::Cell step : {core::Cell{stepOf(x), 0}, {0, stepOf(z)}, {stepOf(x), stepOf(z)}}) {
            core::Cell wall = room + step;
            const core::Cell off = wall - m_cell;
            // A doorway has the same wall on both sides, and is no room.
            if (step == core::Cell() || isWall(room - step)
                || std::min(off.column * step.column, off.row * step.row) < 0)
                continue;
            for (int depth = 0; depth < kThickestWall && isWall(wall); ++depth, wall = wall + step)
                cut(wall, m_level + 1);
        }
    }

    bool standsInLane(core::Cell cell) const
    {
        const core::Vec3 middle = m_land.heights().topOf(cell);
        const double toEyeX = blocksOf(m_eye.x - m_chest.x);
        const double toEyeZ = blocksOf(m_eye.z - m_chest.z);
        const double x = blocksOf(middle.x - m_chest.x);
        const double z = blocksOf(middle.z - m_chest.z);
        if (std::hypot(x - toEyeX, z - toEyeZ) < kRoomForCamera && topOf(cell) > blocksOf(m_eye.y) - 1)
            return true;
        const double length = std::max(std::hypot(toEyeX, toEyeZ), 0.01);
        const double along = (x * toEyeX + z * toEyeZ) / length;
        const double aside = std::abs(x * toEyeZ - z * toEyeX) / length;
        // The line to the feet, where it enters the cell.
        const double lineLevel = m_level + (blocksOf(m_eye.y) - m_level) * (along - 0.5) / length;
        return along > 0.4 && along < length && aside < kLaneHalfWidth && topOf(cell) > lineLevel;
    }

    const core::Land& m_land;
    core::Cell m_cell;
    core::CellRect m_area;
    core::Vec3 m_chest;
    int m_level;
    core::Vec3 m_eye;
    /// Of `m_area`. `kMaxHeight` is no cut.
    core::Grid m_ceilings;
};

} // namespace

std::vector<core::CutCell> cutsToSee(const core::Land& land, const Lens& lens, const std::vector<Watched>& watched)
{
    std::vector<core::CutCell> cuts;
    for (std::size_t index = 0; index < std::min(watched.size(), kMostWatched); ++index) {
        const Watched& each = watched[index];
        const core::Vec3 feet = unitsOf(each.feet);
        if (const std::optional<core::Cell> cell = land.heights().cellAt(feet.x, feet.z))
            Clearing(land, lens, each, *cell).addCuts(each.clearsGround, cuts);
    }
    return cuts;
}

} // namespace tsumiki::player
