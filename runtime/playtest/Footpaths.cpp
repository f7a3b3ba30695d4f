#include "playtest/Footpaths.h"

#include "core/base/IntegerMath.h"
#include "core/physics/Nearness.h"
#include "core/rules/NearbyMaps.h"

#include <algorithm>
#include <queue>
#include <unordered_map>

namespace tsumiki::playtest {
namespace {

constexpr int kCostOfSlant = Footpaths::kCellCost * 7 / 5;
constexpr int kCostOfHop = 3 * Footpaths::kCellCost;
constexpr int kCostOfLeap = 12 * Footpaths::kCellCost;
constexpr int kCostOfHarm = 60 * Footpaths::kCellCost;
constexpr int kCostOfDoor = 2000 * Footpaths::kCellCost;
constexpr int kCostOfLongDrop = 100'000 * Footpaths::kCellCost;
constexpr int kMostCellsALeg = 5;

int tollOf(const Role& role)
{
    if (!role.isTouched)
        return 0;
    return (role.leadsOn && !role.wins) || role.warps ? kCostOfDoor : role.harms ? kCostOfHarm : 0;
}

/// Of its side that faces `way`.
int levelAtSide(const Footpaths::Stand& stand, core::Cell way)
{
    return stand.feet.y + (stand.rise.column * way.column + stand.rise.row * way.row) * core::kBlock / 2;
}

} // namespace

/// Dijkstra's search over stands, each of which is made when its cell is first looked at.
class Footpaths::Builder {
public:
    Builder(Footpaths& paths, const Rollout& rollout, std::vector<core::Cell> shut)
        : m_paths(paths),
          m_stands(paths.m_stands),
          m_rollout(rollout),
          m_world(rollout.world()),
          m_shut(std::move(shut)),
          m_longestLeap(rollout.kind().jump > 0 ? rollout.leapCells() - 2 : 0)
    {
        m_world.entities.forEach([this](int slot) { noteThing(slot); });
    }

    void run(int mostCost)
    {
        const core::Vec3& feet = m_rollout.feet();
        m_stands.push_back({.cell = m_paths.cellOf(feet), .feet = feet, .cost = 0});
        if (!m_world.heights().bounds().contains(m_stands[0].cell))
            return;
        m_open.emplace(0, 0);
        for (auto [index, end] = standsIn(m_stands[0].cell); index < end; ++index) {
            if (std::abs(m_stands[index].feet.y - feet.y) < core::kBlock)
                reach(0, index, Move::Sort::Walk, 1 - m_stands[index].toll);
        }
        while (!m_open.empty() && m_open.top().first <= mostCost) {
            const auto [cost, index] = m_open.top();
            m_open.pop();
            if (cost > m_stands[index].cost)
                continue;
            m_paths.m_reached.push_back(index);
            // On a ramp the rollout is not level with the middle of its cell, which knows the slope.
            const bool hasOwnStand = index == 0 && !m_open.empty();
            if (!hasOwnStand && m_world.heights().bounds().contains(m_stands[index].cell))
                expand(index);
        }
    }

private:
    /// What stands on a cell, or reaches into it.
    struct Clutter {
        std::vector<core::Block> solids;
        int toll = 0;
    };

    void noteThing(int slot)
    {
        const core::Entities& entities = m_world.entities;
        if (entities.isPlayed(slot))
            return;
        const auto cellsOf = [this](const core::Sweep& area) {
            return core::CellRect::spanning(m_paths.cellOf({area.minX, 0, area.minZ}),
                                            m_paths.cellOf({area.maxX, 0, area.maxZ}))
                .intersected(m_paths.m_area);
        };
        if (!entities.isSolid(slot)) {
            const int toll = tollOf(m_rollout.roleOf(slot));
            const int margin = m_paths.m_hull.radius - core::kBlock / 4;
            if (toll > 0)
                core::forEachCell(cellsOf(core::hullOf(entities, slot).sweep(slot).grown(margin)),
                                  [&](core::Cell cell) { m_clutter[m_paths.indexOf(cell)].toll += toll; });
        } else if (entities.kindOf(slot).behaviour == core::Behaviour::None) {
            core::Blocks blocks;
            core::addBlocksOfSolid(entities, slot, core::areaOfSolid(entities, slot), blocks);
            for (const core::Block& block : blocks) {
                core::forEachCell(cellsOf(block.area.grown(m_paths.m_hull.radius)),
                                  [&](core::Cell cell) { m_clutter[m_paths.indexOf(cell)].solids.push_back(block); });
            }
        }
    }

    const Clutter* clutterIn(core::Cell cell) const
    {
        const auto found = m_clutter.find(m_paths.indexOf(cell));
        return found == m_clutter.end() ? nullptr : &found->second;
    }

    bool isBlocked(const Clutter* clutter, core::Vec3 feet) const
    {
        feet.y += core::kStepHeight;
        const core::Hull hull{feet, m_paths.m_hull.radius, std::max(m_paths.m_hull.height - core::kStepHeight, 1)};
        return clutter
            && std::ranges::any_of(clutter->solids, [&](const core::Block& block) { return block.overlaps(hull); });
    }

    /// Their first place in `m_stands`, and the one after their last.
    std::pair<int, int> standsIn(core::Cell cell)
    {
        if (!m_paths.m_area.contains(cell))
            return {0, 0};
        auto& [first, count] = m_paths.m_ranges[m_paths.indexOf(cell)];
        if (first == 0) {
            first = static_cast<int>(m_stands.size());
            if (std::ranges::find(m_shut, cell) == m_shut.end())
                addStands(cell);
            count = static_cast<int>(m_stands.size()) - first;
        }
        return {first, first + count};
    }

    void addStands(core::Cell cell)
    {
        const core::Vec3 middle{m_paths.m_corner.x + cell.column * core::kBlock + core::kBlock / 2, 0,
                                m_paths.m_corner.z + cell.row * core::kBlock + core::kBlock / 2};
        if (m_world.heights().bounds().contains(cell))
            return addStands(cell, middle, m_world.land().spansAt(cell), clutterIn(cell));
        const core::NearbyMap* next = core::nearbyMapAt(m_world, middle);
        if (!next || !next->side)
            return;
        const core::RestingMap*& resting = m_restingMaps[next->index];
        resting = resting ? resting : &core::restingMap(m_world, next->index);
        const core::Vec3 shift = core::shiftTo(m_world, *next);
        const std::size_t first = m_stands.size();
        addStands(cell, middle, resting->ground.land().spansAt(cell - next->cells.corner()), nullptr);
        const auto isInSolid = [&](const Stand& stand) {
            const core::Hull hull = m_paths.m_hull.at({middle.x - shift.x, stand.feet.y, middle.z - shift.z});
            return std::ranges::any_of(resting->solids, [&](const core::Block& each) { return each.overlaps(hull); });
        };
        m_stands.erase(std::remove_if(m_stands.begin() + static_cast<int>(first), m_stands.end(), isInSolid),
                       m_stands.end());
    }

    void addStands(core::Cell cell, const core::Vec3& middle, const core::Spans& spans, const Clutter* clutter)
    {
        const auto add = [&](Stand stand) {
            for (const core::Span& span : spans) {
                if (span.top * core::kBlock > stand.feet.y + core::kBlock / 2)
                    stand.ceiling = std::min(stand.ceiling, std::max(span.bottom, -2) * core::kBlock);
            }
            stand.toll += clutter ? clutter->toll : 0;
            if (stand.ceiling - stand.feet.y >= m_paths.m_hull.height && !isBlocked(clutter, stand.feet))
                m_stands.push_back(stand);
        };
        for (const core::Span& span : spans) {
            const int level = span.top * core::kBlock - (span.isRamp() ? core::kBlock / 2 : 0);
            add({.cell = cell,
                 .feet = {middle.x, level, middle.z},
                 .rise = span.rise,
                 .material = span.material,
                 .toll = tollOf(m_rollout.goals().roleOfMaterial(span.material))});
        }
        for (const core::Block& block : clutter ? std::span(clutter->solids) : std::span<const core::Block>()) {
            if (block.covers({middle}) && m_world.entities.kindOf(block.area.slot).body != core::Body::Walker)
                add({.cell = cell, .feet = {middle.x, block.top, middle.z}, .toll = kCostOfHop});
        }
    }

    void reach(int from, int to, Move::Sort arrival, int cost)
    {
        Stand& stand = m_stands[to];
        const std::int64_t total = std::int64_t{m_stands[from].cost} + cost + stand.toll;
        if (total >= stand.cost)
            return;
        stand.cost = static_cast<int>(total);
        stand.parent = from;
        stand.arrival = arrival;
        m_open.emplace(stand.cost, to);
    }

    int costOfDrop(int drop) const
    {
        return drop <= core::kStepHeight ? 0 : drop <= m_rollout.kind().jump ? kCostOfHop : kCostOfLongDrop;
    }

    /// Returns whether that way is open, level ground.
    bool step(int from, core::Cell way)
    {
        const Stand here = m_stands[from];
        const core::Cell cell = here.cell + way;
        const Clutter* clutter = clutterIn(here.cell);
        bool isOpen = false;
        for (auto [index, end] = standsIn(cell); index < end; ++index) {
            const Stand& there = m_stands[index];
            const int level = levelAtSide(here, way);
            const int rise = levelAtSide(there, core::Cell() - way) - level;
            const core::Vec3 side{(here.feet.x + there.feet.x) / 2, level + std::max(rise, 0),
                                  (here.feet.z + there.feet.z) / 2};
            if (rise > std::max(m_rollout.kind().jump, core::kStepHeight) || isBlocked(clutter, side)
                || std::min(here.ceiling, there.ceiling) - side.y < m_paths.m_hull.height)
                continue;
            if (rise > core::kStepHeight)
                reach(from, index, Move::Sort::Hop, kCellCost + kCostOfHop);
            else
                reach(from, index, Move::Sort::Walk, kCellCost + costOfDrop(-rise));
            isOpen = isOpen || (there.feet.y == here.feet.y && there.toll == 0 && there.rise == core::Cell());
        }
        return isOpen;
    }

    /// Over lower ground, a hole or something that hurts.
    void leap(int from, core::Cell way)
    {
        const Stand here = m_stands[from];
        core::Cell cell = here.cell + way;
        for (int cells = 2; cells <= m_longestLeap && m_world.heights().bounds().contains(cell); ++cells) {
            const auto isInTheWay = [&](const core::Span& span) { return span.top * core::kBlock > here.feet.y; };
            const Clutter* clutter = clutterIn(cell);
            const core::Vec3 over{here.feet.x + (cells - 1) * way.column * core::kBlock, here.feet.y,
                                  here.feet.z + (cells - 1) * way.row * core::kBlock};
            if (std::ranges::any_of(m_world.land().spansAt(cell), isInTheWay) || isBlocked(clutter, over)
                || (clutter && clutter->toll >= kCostOfDoor))
                return;
            cell = cell + way;
            for (auto [index, end] = standsIn(cell); index < end; ++index) {
                if (const int drop = here.feet.y - m_stands[index].feet.y; drop >= 0)
                    reach(from, index, Move::Sort::Leap, cells * kCellCost + kCostOfLeap + costOfDrop(drop));
            }
        }
    }

    void slant(int from, core::Cell way)
    {
        const core::Cell cell = m_stands[from].cell;
        const auto isFree
            = [this](core::Cell each) { return m_world.heights().bounds().contains(each) && !clutterIn(each); };
        if (!isFree(cell + way) || !isFree(cell + core::Cell{way.column, 0}) || !isFree(cell + core::Cell{0, way.row}))
            return;
        for (auto [index, end] = standsIn(cell + way); index < end; ++index) {
            if (m_stands[index].feet.y == m_stands[from].feet.y && m_stands[index].rise == core::Cell())
                reach(from, index, Move::Sort::Walk, kCostOfSlant);
        }
    }

    void expand(int from)
    {
        std::array<bool, core::kSides.size()> areOpen{};
        for (std::size_t side = 0; side < areOpen.size(); ++side) {
            areOpen[side] = step(from, core::stepTo(core::kSides[side]));
            if (!areOpen[side])
                leap(from, core::stepTo(core::kSides[side]));
        }
        for (std::size_t side = 0; side < areOpen.size(); ++side) {
            if (const std::size_t next = (side + 1) % areOpen.size(); areOpen[side] && areOpen[next])
                slant(from, core::stepTo(core::kSides[side]) + core::stepTo(core::kSides[next]));
        }
    }

    Footpaths& m_paths;
    std::vector<Stand>& m_stands;
    const Rollout& m_rollout;
    const core::World& m_world;
    std::vector<core::Cell> m_shut;
    int m_longestLeap;
    std::unordered_map<int, Clutter> m_clutter;
    std::map<int, const core::RestingMap*> m_restingMaps;
    std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> m_open;
};

bool Footpaths::Stand::isPastDrop() const
{
    return cost >= kCostOfLongDrop;
}

Footpaths::Footpaths(const Rollout& rollout, std::vector<core::Cell> shut, int mostCost)
    : m_area(rollout.world().heights().bounds().grown(1)),
      m_corner{rollout.world().heights().minX(), 0, rollout.world().heights().minZ()},
      m_hull(core::hullOf(rollout.entities(), rollout.slot())),
      m_player(rollout.slot()),
      m_ranges(static_cast<std::size_t>(m_area.width) * m_area.depth)
{
    Builder(*this, rollout, std::move(shut)).run(mostCost);
}

core::Cell Footpaths::cellOf(const core::Vec3& place) const
{
    return {static_cast<int>(core::floorDiv(place.x - m_corner.x, core::kBlock)),
            static_cast<int>(core::floorDiv(place.z - m_corner.z, core::kBlock))};
}

std::span<const Footpaths::Stand> Footpaths::standsIn(core::Cell cell) const
{
    if (!m_area.contains(cell))
        return {};
    const auto [first, count] = m_ranges[indexOf(cell)];
    return std::span(m_stands).subspan(first, count);
}

const Footpaths::Stand* Footpaths::at(const core::Vec3& feet) const
{
    for (const Stand& stand : standsIn(cellOf(feet))) {
        if (stand.parent >= 0 && std::abs(stand.feet.y - feet.y) < core::kBlock)
            return &stand;
    }
    return nullptr;
}

const Footpaths::Stand* Footpaths::beside(const core::World& world, int slot, int gap) const
{
    const core::Entities& entities = world.entities;
    const core::Sweep area = core::outlineOf(entities, slot).sweep(slot).grown(gap);
    const core::CellRect cells
        = core::CellRect::spanning(cellOf({area.minX, 0, area.minZ}), cellOf({area.maxX, 0, area.maxZ}));
    std::vector<std::pair<int, const Stand*>> near;
    core::forEachCell(cells.intersected(world.heights().bounds()), [&](core::Cell cell) {
        for (const Stand& stand : standsIn(cell)) {
            const auto found
                = stand.parent >= 0 ? core::gapTo(entities, slot, m_hull.at(stand.feet), gap) : std::nullopt;
            // What is left of the way is walked blindly, so it counts double.
            if (found)
                near.emplace_back(stand.cost + 2 * kCellCost * *found / core::kBlock, &stand);
        }
    });
    std::ranges::sort(near);
    for (const auto& [cost, stand] : near) {
        if (core::isInSight(world.land(), entities, m_player, m_hull.at(stand->feet), slot))
            return stand;
    }
    return nullptr;
}

std::vector<std::pair<core::Cell, const Footpaths::Stand*>> Footpaths::crossings() const
{
    std::vector<std::pair<core::Cell, const Stand*>> found;
    for (const core::Side side : core::kSides) {
        bool isInStretch = false;
        core::forEachCell(core::lineBeside(m_area.grown(-1), side), [&](core::Cell cell) {
            const std::span<const Stand> stands = standsIn(cell);
            const auto cheapest = std::ranges::min_element(stands, {}, &Stand::cost);
            const bool isReached = cheapest != stands.end() && cheapest->parent >= 0;
            if (isReached && !isInStretch)
                found.emplace_back(cell, &*cheapest);
            else if (isReached && cheapest->cost < found.back().second->cost)
                found.back().second = &*cheapest;
            isInStretch = isReached;
        });
    }
    return found;
}

Moves Footpaths::movesTo(const Stand& end) const
{
    Moves moves;
    core::Cell lastWay;
    int cells = 0;
    for (const Stand* stand = &end; stand->parent >= 0; stand = &m_stands[stand->parent]) {
        const core::Cell way = stand->cell - m_stands[stand->parent].cell;
        const bool isWalk = stand->arrival == Move::Sort::Walk;
        if (isWalk && way == lastWay && way != core::Cell() && ++cells < kMostCellsALeg)
            continue;
        moves.push_back({.sort = stand->arrival, .goal = stand->feet});
        lastWay = isWalk ? way : core::Cell();
        cells = 0;
    }
    std::ranges::reverse(moves);
    return moves;
}

} // namespace tsumiki::playtest
