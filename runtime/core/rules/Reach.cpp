#include "core/rules/Reach.h"

#include "core/base/IntegerMath.h"
#include "core/rules/Things.h"

#include <algorithm>
#include <cstdlib>
#include <unordered_set>

namespace tsumiki::core {

namespace {

/// In cells. It bounds the work for a walker that all but flies.
constexpr int kLongestLeap = 12;
constexpr int kLongestFlightTicks = 300;

/// The top of a lift at some points of its way, and how far that reaches to the side.
struct Lift {
    std::vector<Vec3> stations;
    int reach = 0;
};

Lift liftOf(const World& world, int slot)
{
    const Box& bounds = world.entities.kindOf(slot).form.bounds;
    const int height = world.entities.scaled(bounds.high.y, slot);
    const std::vector<Vec3> stops = stopsOf(world, slot);
    Lift lift{{}, world.entities.scaled(std::min(bounds.high.x, bounds.high.z), slot)};
    for (std::size_t leg = 1; leg < stops.size(); ++leg) {
        const Vec3& from = stops[leg - 1];
        const Vec3& to = stops[leg];
        const auto gap = [&](Axis axis) { return std::int64_t{to.*axis} - from.*axis; };
        const std::int64_t parts = std::min<std::int64_t>(
            std::max({std::abs(gap(&Vec3::x)), std::abs(gap(&Vec3::y)), std::abs(gap(&Vec3::z))}) / kBlock + 1,
            kMaxMapSide);
        for (std::int64_t part = 0; part <= parts; ++part) {
            const auto along = [&](Axis axis) { return static_cast<int>(from.*axis + gap(axis) * part / parts); };
            lift.stations.push_back({along(&Vec3::x), along(&Vec3::y) + height, along(&Vec3::z)});
        }
    }
    return lift;
}

/// Running, and with its jumps in the air as one higher jump.
Kind atItsBest(Kind kind)
{
    kind.speed = static_cast<int>(std::int64_t{kind.speed} * std::max(kind.feel.run, 100) / 100);
    kind.jump *= 1 + kind.feel.airJumps;
    return kind;
}

/// Searches over places: squares of cells just large enough for the walker, named by their first cell. A place is
/// reached once for each level that can be stood on in it.
class ReachSearch {
public:
    ReachSearch(Space space, const Motion& walker, const Kind& kind, std::vector<Lift> lifts)
        : m_space(std::move(space)),
          m_map(m_space.land().heights()),
          m_walker(walker),
          m_kind(kind),
          m_lifts(std::move(lifts)),
          m_side((2 * walker.hull().radius + kBlock - 1) / kBlock),
          m_places{0, 0, m_map.width() - m_side + 1, m_map.depth() - m_side + 1},
          m_firstLevels(m_map.width(), m_map.depth())
    {
        int ticks = 0;
        for (int y = 0, speed = jumpSpeed(kind); y >= 0 && ticks < kLongestFlightTicks;
             speed -= kind.gravity, ++ticks) {
            y += speed;
            m_apex = std::max(m_apex, y);
        }
        m_jumpLength
            = static_cast<int>(std::min<std::int64_t>(std::int64_t{ticks} * kind.speed, kLongestLeap * kBlock));
        m_leap = std::min((2 * m_jumpLength + 2 * walker.radius) / kBlock + 1, kLongestLeap);
    }

    Grid run()
    {
        if (m_places.isEmpty() || m_kind.speed == 0)
            return m_firstLevels;
        m_walker.grounded = false;
        if (const std::optional<Vec3> start = follow(m_walker, m_walker.position, 0, -kBlock))
            visit(*start);
        // Walking is cheap and finds nearly everything, so few leaps are left to try.
        while (!m_toWalk.empty() || !m_edges.empty() || boardLift()) {
            std::vector<Vec3>& waiting = m_toWalk.empty() ? m_edges : m_toWalk;
            if (waiting.empty())
                continue;
            const Vec3 feet = waiting.back();
            waiting.pop_back();
            if (&waiting == &m_toWalk)
                walkFrom(feet);
            else
                leapFrom(feet, m_side * kBlock / 2);
        }
        Grid cells(m_map.width(), m_map.depth());
        const Grid square(m_side, m_side, 1);
        forEachCell(m_places, [&](Cell place) {
            if (m_firstLevels.at(place) != 0)
                cells.paste(place, square);
        });
        return cells;
    }

private:
    Cell placeOf(const Vec3& feet) const
    {
        const int toCorner = (m_side - 1) * kBlock / 2;
        const Cell cell = m_map.footprint(feet.x - toCorner, feet.z - toCorner, 0).corner();
        return {std::clamp(cell.column, 0, m_places.width - 1), std::clamp(cell.row, 0, m_places.depth - 1)};
    }
    Vec3 middleOf(Cell place, int y) const
    {
        return {m_map.minX() + place.column * kBlock + m_side * kBlock / 2, y,
                m_map.minZ() + place.row * kBlock + m_side * kBlock / 2};
    }

    /// A number for each half block of height, from 1.
    static int levelOf(int y) { return std::clamp(y / (kBlock / 2) + 4, 1, 0xffff); }
    std::int64_t keyOf(Cell place, int y) const
    {
        return (std::int64_t{levelOf(y)} * kMaxMapSide + place.row) * kMaxMapSide + place.column;
    }
    bool isReached(Cell place, int y) const
    {
        const int first = m_firstLevels.at(place);
        return first == levelOf(y) || (first != 0 && m_otherLevels.contains(keyOf(place, y)));
    }

    void visit(const Vec3& feet)
    {
        const Cell place = placeOf(feet);
        if (isReached(place, feet.y))
            return;
        if (m_firstLevels.at(place) == 0)
            m_firstLevels.set(place, levelOf(feet.y));
        else
            m_otherLevels.insert(keyOf(place, feet.y));
        m_toWalk.push_back(feet);
    }

    /// The heights that can be stood on in the middle of a place.
    std::vector<int> levelsIn(Cell place)
    {
        const Hull hull = m_walker.hull().at(middleOf(place, 0));
        const Blocks& blocks = m_space.blocksAround(hull);
        std::vector<int> levels;
        for (const Block& block : blocks) {
            const int top = block.topUnder(hull);
            if (block.covers(hull) && !blocks.blocking(hull.at(middleOf(place, top)))
                && std::count(levels.begin(), levels.end(), top) == 0)
                levels.push_back(top);
        }
        return levels;
    }

    /// Where there is nothing but plain columns between here and `place`, the level that it has.
    std::optional<int> plainLevelOf(Cell place, const Vec3& feet)
    {
        const Hull there = m_walker.hull().at(middleOf(place, 0));
        const Blocks& blocks = m_space.blocksIn(there.sweep(kNoSlot, feet.x - there.feet.x, feet.z - there.feet.z));
        const auto isPlain
            = [](const Block& block) { return block.bottom == kBedrock * kBlock && block.rise == Cell{}; };
        return std::all_of(blocks.begin(), blocks.end(), isPlain) ? std::optional(blocks.roomAround(there).floor)
                                                                  : std::nullopt;
    }

    void walkFrom(const Vec3& feet)
    {
        bool isEdge = false;
        for (const Cell way : {Cell{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            const Cell next = placeOf(feet) + way;
            if (!m_places.contains(next))
                continue;
            if (const std::optional<int> level = plainLevelOf(next, feet)) {
                isEdge |= *level < feet.y;
                if (*level > -kEndless && *level <= feet.y + m_apex)
                    visit(middleOf(next, *level));
                continue;
            }
            const std::optional<Vec3> end = follow(standingAt(feet), middleOf(next, 0), 0, -kBlock);
            if (end)
                visit(*end);
            isEdge |= !end || placeOf(*end) != next || end->y < feet.y - kStepHeight;
        }
        if (isEdge)
            m_edges.push_back(feet);
    }

    /// What it stands on reaches `ledge` to each side.
    void leapFrom(const Vec3& feet, int ledge, bool isOnLift = false)
    {
        const Cell place = placeOf(feet);
        const int leap = m_leap + ledge / kBlock;
        forEachCell(m_places.intersected(CellRect::spanning(place, place).grown(leap)), [&](Cell target) {
            if (m_firstLevels.at(target) != 0 && m_space.isPlain())
                return;
            for (const int level : levelsIn(target)) {
                const Vec3 goal = middleOf(target, level);
                if (level <= feet.y + m_apex && !isReached(target, level) && landsOn(goal, feet, ledge, isOnLift))
                    visit(goal);
            }
        });
    }

    /// Walks to the very edge, jumps, and steers for the nearest point at which it would stand on `goal`.
    bool landsOn(const Vec3& goal, const Vec3& start, int ledge, bool isOnLift)
    {
        const int toEdge = ledge + m_walker.hull().radius - 1;
        const Vec3 run{std::clamp(goal.x - start.x, -toEdge, toEdge), 0, std::clamp(goal.z - start.z, -toEdge, toEdge)};
        Motion walker = standingAt(start);
        walker.velocity = run;
        walker.grounded = !isOnLift;
        moveWalker(walker, m_kind, m_space, {});
        if (!walker.grounded && !isOnLift)
            walker = standingAt(start);
        walker.velocity.y = jumpSpeed(m_kind);
        const int overhang = m_side * kBlock / 2 + m_walker.hull().radius - 1;
        const std::optional<Vec3> end = follow(walker, goal, overhang, goal.y - kBlock / 2);
        if (!end || std::max(std::abs(end->x - goal.x), std::abs(end->z - goal.z)) > overhang)
            return false;
        if (m_space.isPlain())
            return end->y == goal.y;
        // It may have come down on the wrong side of a fence.
        const std::optional<Vec3> middle = follow(standingAt(*end), goal, 0, goal.y - kBlock / 2);
        return middle == goal;
    }

    /// Steers to within `slack` of the x and z of `goal`. Returns where it stands once it gets no nearer, unless it
    /// falls below `lowest`.
    std::optional<Vec3> follow(Motion walker, const Vec3& goal, int slack, int lowest)
    {
        for (int tick = 0; tick < kLongestFlightTicks; ++tick) {
            const Vec3 before = walker.position;
            const auto wayTo = [&](Axis axis) {
                const std::int64_t gap = goal.*axis - before.*axis;
                return gap - std::clamp<std::int64_t>(gap, -slack, slack);
            };
            const std::int64_t x = wayTo(&Vec3::x);
            const std::int64_t z = wayTo(&Vec3::z);
            const std::int64_t distance
                = std::max<std::int64_t>(squareRoot(Int128{x} * x + Int128{z} * z), m_kind.speed);
            walker.velocity.x = static_cast<int>(roundDiv(x * m_kind.speed, distance));
            walker.velocity.z = static_cast<int>(roundDiv(z * m_kind.speed, distance));
            moveWalker(walker, m_kind, m_space, {});
            if (walker.velocity.y < 0 && walker.position.y < lowest)
                return std::nullopt;
            if (walker.grounded && (slack > 0 || walker.position == before))
                return walker.position;
        }
        return std::nullopt;
    }

    Motion standingAt(const Vec3& feet) const { return {feet, {}, m_walker.radius, true, m_walker.height}; }

    /// Rides one lift that can be jumped onto from somewhere, and gets off wherever it can. False if there is none.
    bool boardLift()
    {
        const auto canBoard = [&](const Lift& lift) {
            return std::any_of(lift.stations.begin(), lift.stations.end(), [&](const Vec3& station) {
                const Cell place = placeOf(station);
                bool isNear = false;
                forEachCell(m_places.intersected(
                                CellRect::spanning(place, place).grown((lift.reach + m_jumpLength / 2) / kBlock + 1)),
                            [&](Cell from) {
                                if (m_firstLevels.at(from) == 0)
                                    return;
                                for (const int level : levelsIn(from))
                                    isNear |= isReached(from, level) && level + m_apex >= station.y;
                            });
                return isNear;
            });
        };
        const auto found = std::find_if(m_lifts.begin(), m_lifts.end(), canBoard);
        if (found == m_lifts.end())
            return false;
        const Lift lift = std::move(*found);
        m_lifts.erase(found);
        for (const Vec3& station : lift.stations) {
            if (m_map.cellAt(station.x, station.z))
                leapFrom(station, lift.reach, true);
        }
        return true;
    }

    Space m_space;
    const Heightmap& m_map;
    Motion m_walker;
    Kind m_kind;
    /// Those that have not been ridden yet.
    std::vector<Lift> m_lifts;
    int m_side;
    CellRect m_places;
    int m_apex = 0;
    int m_jumpLength = 0;
    int m_leap = 0;
    /// The level at which each place was first reached, or 0. Few are reached at another.
    Grid m_firstLevels;
    std::unordered_set<std::int64_t> m_otherLevels;
    std::vector<Vec3> m_toWalk;
    /// Reached places with a drop or a hindrance beside them, from which a leap may reach more.
    std::vector<Vec3> m_edges;
};

} // namespace

Grid reachableCells(World world, int slot)
{
    Entities& entities = world.entities;
    const Motion walker = Motion::of(entities, slot);
    const Kind kind = atItsBest(entities.kindOf(slot));
    std::vector<Lift> lifts;
    entities.forEach([&](int other) {
        const Kind& its = entities.kindOf(other);
        if (its.isSolid() && its.body == Body::Ghost && stopsOf(world, other).size() > 1)
            lifts.push_back(liftOf(world, other));
        else if (its.isSolid() && its.body == Body::Ghost
                 && (its.behaviour == Behaviour::None || its.behaviour == Behaviour::Route))
            return;
        entities.remove(other);
    });
    return ReachSearch(world.space(), walker, kind, std::move(lifts)).run();
}

} // namespace tsumiki::core
