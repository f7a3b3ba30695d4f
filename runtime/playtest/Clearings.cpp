#include "playtest/Clearings.h"

#include <algorithm>

namespace tsumiki::playtest {
namespace {

/// A smaller one is soon searched cell by cell, which finds more.
constexpr int kFewestClearingCells = 400;
constexpr int kLevelOfClearings = -1000;
constexpr std::array<core::Cell, 4> kCellSides{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// Sorts a map's cells into those where there may be something to find, and the rest.
class GroundPlan {
public:
    GroundPlan(const core::World& world, const core::Kind& player, const GoalAnalysis& goals)
        : m_world(world),
          m_heights(world.heights()),
          m_step(player.jump / core::kBlock),
          m_climb((player.jump * (1 + player.feel.airJumps) + core::kBlock / 2) / core::kBlock),
          m_leap(cellsOfLeap(player)),
          m_sorts(m_heights.width(), m_heights.depth(), Open)
    {
        core::forEachCell(bounds(), [this](core::Cell cell) { markLand(cell); });
        core::forEachCell(bounds(), [this](core::Cell cell) { markSlopes(cell); });
        const std::vector<Role>& roles = goals.rolesOn(world.mapIndex);
        for (int index = 0; index < std::ssize(roles); ++index)
            markThing(world.map().things[index], roles[index]);
    }

    core::CellRect bounds() const { return m_heights.bounds(); }
    bool isOpen(core::Cell cell) const { return m_sorts.at(cell) == Open; }
    bool isRim(core::Cell cell) const { return m_sorts.at(cell) == Rim; }

    /// Visits the cells beside `cell` that a player can step to and back from.
    template<typename Visitor> void forEachStep(core::Cell cell, Visitor visit) const
    {
        for (const core::Cell side : kCellSides) {
            if (bounds().contains(cell + side) && std::abs(m_heights.at(cell + side) - m_heights.at(cell)) <= m_step)
                visit(cell + side);
        }
    }

private:
    /// What is `Taken` has a thing on it, or is no plain ground.
    enum Sort { Open, Rim, Taken };

    void mark(const core::CellRect& cells, Sort sort)
    {
        core::forEachCell(cells.intersected(bounds()),
                          [&](core::Cell cell) { m_sorts.set(cell, std::max<int>(m_sorts.at(cell), sort)); });
    }

    void take(const core::CellRect& cells)
    {
        mark(cells, Taken);
        mark(cells.grown(1), Rim);
    }

    void markLand(core::Cell cell)
    {
        const core::Spans spans = m_world.land().spansAt(cell);
        const std::vector<core::Events>& events = m_world.blueprint().materialEvents;
        const auto hasEvents = [&](int material) {
            return material > 0 && material <= std::ssize(events) && !events[material - 1].empty();
        };
        if (spans.size() != 1 || spans[0].top != m_heights.at(cell) || spans[0].isRamp() || spans[0].hasLiquid
            || hasEvents(spans[0].material))
            take(core::CellRect::spanning(cell, cell));
        if (!m_world.map().nearby.empty() && !bounds().grown(-1).contains(cell))
            mark(core::CellRect::spanning(cell, cell), Rim);
    }

    /// The top of a drop is of interest, and so is any ground from which a leap may get up there.
    void markSlopes(core::Cell cell)
    {
        const core::CellRect here = core::CellRect::spanning(cell, cell);
        const int top = m_heights.at(cell);
        int foot = top;
        core::forEachCell(here.grown(1).intersected(bounds()),
                          [&](core::Cell other) { foot = std::min(foot, m_heights.at(other)); });
        if (top - foot <= m_step)
            return;
        mark(here, Rim);
        core::forEachCell(here.grown(m_leap).intersected(bounds()), [&](core::Cell other) {
            const int level = m_heights.at(other);
            const bool isAtFoot = here.grown(1).contains(other);
            if (level < top && level + m_climb >= top && (level > foot || isAtFoot))
                mark(core::CellRect::spanning(other, other), Rim);
        });
    }

    void markThing(const core::Thing& thing, const Role& role)
    {
        const std::optional<int> index = m_world.blueprint().kindNamed(thing.kind);
        const core::Kind kind = index ? m_world.blueprint().kinds[*index] : core::Kind();
        if (thing.seat != core::kNoSeat || thing.isVisitor()
            || (thing.id.empty() && !kind.isSolid() && !role.isTarget() && !role.counts))
            return;
        const std::int64_t reach
            = std::int64_t{std::max(kind.radius, kind.form.reach)} * thing.scale / core::kFullScale;
        take(m_heights.footprint(thing.spot.x, thing.spot.z,
                                 static_cast<int>(std::min<std::int64_t>(reach, core::kMaxCoordinate))));
    }

    const core::World& m_world;
    const core::Heightmap& m_heights;
    /// In blocks, and the last in cells.
    int m_step;
    int m_climb;
    int m_leap;
    core::Grid m_sorts;
};

/// Lifts and blocks may give any cell something to do.
bool hasMovingSolids(const core::World& world)
{
    return std::ranges::any_of(world.map().things, [&](const core::Thing& thing) {
        const std::optional<int> index = world.blueprint().kindNamed(thing.kind);
        const core::Kind* kind = index ? &world.blueprint().kinds[*index] : nullptr;
        const bool isLift = kind && kind->isSolid() && kind->body != core::Body::Walker
            && (kind->behaviour == core::Behaviour::Route || kind->behaviour == core::Behaviour::Patrol);
        return isLift || (kind && kind->isPushable);
    });
}

/// Those that `first` leads to by steps through cells that pass `belongs`. It gives them `number` in `seen`.
template<typename Test> std::vector<core::Cell> cellsJoinedTo(core::Cell first, const GroundPlan& plan, Test belongs,
                                                              core::Grid& seen, int number)
{
    std::vector<core::Cell> cells{first};
    seen.set(first, number);
    for (std::size_t next = 0; next < cells.size(); ++next) {
        plan.forEachStep(cells[next], [&](core::Cell cell) {
            if (seen.at(cell) != number && belongs(cell)) {
                seen.set(cell, number);
                cells.push_back(cell);
            }
        });
    }
    return cells;
}

} // namespace

Clearings::Clearings(const core::World& world, const core::Kind& player, const GoalAnalysis& goals)
{
    const core::Heightmap& heights = world.heights();
    if (heights.width() * heights.depth() < kFewestClearingCells || hasMovingSolids(world))
        return;
    const GroundPlan plan(world, player, goals);
    m_numbers = core::Grid(heights.width(), heights.depth());
    core::Grid seen = m_numbers;
    core::forEachCell(plan.bounds(), [&](core::Cell first) {
        if (!plan.isOpen(first) || seen.at(first) != 0)
            return;
        std::vector<core::Cell> cells
            = cellsJoinedTo(first, plan, std::bind_front(&GroundPlan::isOpen, &plan), seen, 1);
        if (std::ssize(cells) < kFewestClearingCells)
            return;
        Clearing& clearing = m_all.emplace_back(Clearing{{world.mapIndex, first, kLevelOfClearings}, std::move(cells)});
        const auto number = static_cast<int>(m_all.size());
        for (const core::Cell cell : clearing.cells) {
            m_numbers.set(cell, number);
            plan.forEachStep(cell, [&](core::Cell rim) {
                if (!plan.isRim(rim) || seen.at(rim) == number)
                    return;
                cellsJoinedTo(rim, plan, std::bind_front(&GroundPlan::isRim, &plan), seen, number);
                clearing.rims.emplace_back(Place::of(world, heights.topOf(rim)), heights.topOf(rim));
            });
        }
    });
}

const Clearing* Clearings::at(core::Cell cell) const
{
    return !m_all.empty() && m_numbers.bounds().contains(cell) && m_numbers.at(cell) > 0
        ? &m_all[m_numbers.at(cell) - 1]
        : nullptr;
}

Place Clearings::placeAt(const core::World& world, const core::Vec3& feet) const
{
    const Place place = Place::of(world, feet);
    const Clearing* clearing = at(place.cell);
    return clearing ? clearing->place : place;
}

const Clearings& ClearingsCache::of(const core::World& world, const core::Kind& player)
{
    Digest key = digestOf({world.mapIndex, player.jump});
    for (const auto& [from, to, blocks] : world.memory.of(world.mapIndex).heightEdits)
        key += blocks == 0 ? 0 : digestOf({from, to, blocks});
    const std::scoped_lock lock(m_mutex);
    return m_known.try_emplace(key, world, player, m_goals).first->second;
}

} // namespace tsumiki::playtest
