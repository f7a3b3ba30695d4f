#include "Reach.h"

#include "Bodies.h"
#include "IntegerMath.h"

#include <algorithm>
#include <cstdlib>

namespace tsumiki::core {

namespace {

/// In cells. It bounds the work for a walker that all but flies.
constexpr int kLongestLeap = 12;
constexpr int kLongestFlightTicks = 300;

/// Searches over places: squares of cells just large enough for the walker, named by their first cell.
class ReachSearch {
public:
    ReachSearch(const Heightmap& map, const Kind& kind)
        : m_map(map),
          m_kind(kind),
          m_radius(std::max(kind.radius, 1)),
          m_side((2 * m_radius + kBlock - 1) / kBlock),
          m_places{0, 0, map.width() - m_side + 1, map.depth() - m_side + 1},
          m_reached(map.width(), map.depth())
    {
        int ticks = 0;
        for (int y = 0, speed = jumpSpeed(kind); y >= 0 && ticks < kLongestFlightTicks;
             speed -= kind.gravity, ++ticks) {
            y += speed;
            m_apex = std::max(m_apex, y);
        }
        m_leap = std::min((2 * ticks * kind.speed + 2 * m_radius) / kBlock + 1, kLongestLeap);
    }

    Heightmap from(Cell start)
    {
        if (m_places.isEmpty() || m_kind.speed == 0)
            return m_reached;
        visit({std::clamp(start.column - m_side / 2, 0, m_places.width - 1),
               std::clamp(start.row - m_side / 2, 0, m_places.depth - 1)});
        // Walking is cheap and finds nearly everything, so few leaps are left to try.
        while (!m_toWalk.empty() || !m_edges.empty()) {
            std::vector<Cell>& waiting = m_toWalk.empty() ? m_edges : m_toWalk;
            const Cell place = waiting.back();
            waiting.pop_back();
            if (&waiting == &m_toWalk)
                walkFrom(place);
            else
                leapFrom(place);
        }
        return cellsUnderPlaces();
    }

private:
    int levelOf(Cell place) const
    {
        return (m_side == 1 ? m_map.at(place) : m_map.tallest({place.column, place.row, m_side, m_side})) * kBlock;
    }
    bool isOpen(Cell place, int level) const { return m_reached.at(place) == 0 && levelOf(place) <= level + m_apex; }

    void visit(Cell place)
    {
        m_reached.set(place, 1);
        m_toWalk.push_back(place);
    }

    void walkFrom(Cell place)
    {
        const int level = levelOf(place);
        bool isEdge = false;
        for (const auto& [across, down] : {std::pair(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
            const Cell next{place.column + across, place.row + down};
            if (!m_places.contains(next))
                continue;
            isEdge |= levelOf(next) < level;
            if (isOpen(next, level))
                visit(next);
        }
        if (isEdge)
            m_edges.push_back(place);
    }

    void leapFrom(Cell place)
    {
        const CellRect near
            = m_places.intersected({place.column - m_leap, place.row - m_leap, 2 * m_leap + 1, 2 * m_leap + 1});
        const int level = levelOf(place);
        for (int row = near.row; row < near.endRow(); ++row) {
            for (int column = near.column; column < near.endColumn(); ++column) {
                if (isOpen({column, row}, level) && landsOn(place, {column, row}))
                    visit({column, row});
            }
        }
    }

    Vec3 middleOf(Cell place) const
    {
        return {m_map.minX() + place.column * kBlock + m_side * kBlock / 2, levelOf(place),
                m_map.minZ() + place.row * kBlock + m_side * kBlock / 2};
    }

    /// Walks to the very edge, jumps, and steers for the nearest point at which it would stand on `target`.
    bool landsOn(Cell place, Cell target) const
    {
        const Vec3 start = middleOf(place);
        const Vec3 goal = middleOf(target);
        const int overhang = m_side * kBlock / 2 + m_radius - 1;
        const auto toward = [&](int from, int to) { return from + std::clamp(to - from, -overhang, overhang); };
        Motion walker{start, {toward(start.x, goal.x) - start.x, 0, toward(start.z, goal.z) - start.z}, m_radius, true};
        moveWalker(walker, m_kind, m_map, {});
        walker.velocity.y = jumpSpeed(m_kind);
        for (int tick = 0; tick < kLongestFlightTicks; ++tick) {
            const std::int64_t x = toward(goal.x, walker.position.x) - walker.position.x;
            const std::int64_t z = toward(goal.z, walker.position.z) - walker.position.z;
            if ((tick > 0 && walker.grounded) || (walker.velocity.y < 0 && walker.position.y < goal.y))
                return x == 0 && z == 0 && walker.position.y == goal.y;
            const std::int64_t distance
                = std::max<std::int64_t>(squareRoot(Int128{x} * x + Int128{z} * z), m_kind.speed);
            walker.velocity.x = static_cast<int>(roundDiv(x * m_kind.speed, distance));
            walker.velocity.z = static_cast<int>(roundDiv(z * m_kind.speed, distance));
            moveWalker(walker, m_kind, m_map, {});
        }
        return false;
    }

    Heightmap cellsUnderPlaces() const
    {
        Heightmap cells = m_reached;
        const Heightmap square(m_side, m_side, 1);
        for (int row = 0; m_side > 1 && row < m_places.depth; ++row) {
            for (int column = 0; column < m_places.width; ++column) {
                if (m_reached.at({column, row}) != 0)
                    cells.paste({column, row}, square);
            }
        }
        return cells;
    }

    const Heightmap& m_map;
    Kind m_kind;
    int m_radius;
    int m_side;
    CellRect m_places;
    int m_apex = 0;
    int m_leap = 0;
    Heightmap m_reached;
    std::vector<Cell> m_toWalk;
    /// Reached places with a drop beside them, from which a leap may reach more.
    std::vector<Cell> m_edges;
};

} // namespace

Heightmap reachableCells(const Heightmap& map, const Kind& walker, Cell start)
{
    return ReachSearch(map, walker).from(start);
}

} // namespace tsumiki::core
