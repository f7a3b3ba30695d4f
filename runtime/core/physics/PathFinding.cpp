#include "core/physics/PathFinding.h"

#include "core/base/Bearings.h"
#include "core/base/IntegerMath.h"

#include <algorithm>
#include <cstdlib>
#include <queue>
#include <set>

namespace tsumiki::core {
namespace {

constexpr int kMostPlacesSearched = 20'000;
constexpr int kPathStride = 250;
/// How much longer a way round may be, and still be taken rather than these.
constexpr int kCostOfDrop = 6 * kBlock;
constexpr int kCostOfJump = 16 * kBlock;
/// Kept between a corner and a leg that cuts it.
constexpr int kCornerMargin = 40;
constexpr std::size_t kMostLegsJoined = 32;

/// Tries single moves of one walker.
class Strider {
public:
    Strider(const PathRequest& request, Space& space, const Field& field)
        : m_request(request), m_space(space), m_limits(limitsOf(request.hull, space.land(), field))
    {
        // It steps out of whatever it has been put inside.
        for (const Block& block : space.blocksAround(request.hull, request.slot)) {
            if (block.area.slot != kNoSlot && block.overlaps(request.hull))
                m_ignored.push_back(block.area.slot);
        }
    }

    bool isNearEnough(const Hull& hull) const { return m_request.isNearEnough && m_request.isNearEnough(hull); }

    /// On what is under it. Nothing over a hole.
    std::optional<Hull> landed(Hull hull)
    {
        hull.feet.y = blocksTo(hull, hull.feet).roomAround(hull).floor;
        return hull.feet.y > -kEndless ? std::optional(hull) : std::nullopt;
    }

    /// As far as it gets toward `to` with no jump, no drop and no bystander, or until it is near enough.
    Hull advanced(Hull hull, const Vec3& to)
    {
        const Vec3 from = hull.feet;
        const std::int64_t count = (groundDistance(from, to) + kPathStride - 1) / kPathStride;
        for (std::int64_t done = 1; done <= count && !isNearEnough(hull); ++done) {
            const auto along = [&](Axis axis) {
                return from.*axis + static_cast<int>((std::int64_t{to.*axis} - from.*axis) * done / count);
            };
            const std::optional<Hull> next = strode(hull, {along(&Vec3::x), 0, along(&Vec3::z)});
            if (!next)
                break;
            hull = *next;
        }
        return hull;
    }

    bool hasGotTo(const Hull& hull, const Vec3& to) const
    {
        return (hull.feet.x == to.x && hull.feet.z == to.z) || isNearEnough(hull);
    }

    /// Where it lands after a short move to `to` that begins `lift` higher. Nobody jumps onto a person.
    std::optional<Hull> leapt(Hull hull, const Vec3& to, int lift)
    {
        const Blocks& blocks = blocksTo(hull, to);
        hull.feet.y = std::min(hull.feet.y + lift, blocks.roomAround(hull).ceiling - hull.height);
        if (!travelled(hull, to, blocks, lift == 0 ? Climbs::Steps : Climbs::Nothing))
            return std::nullopt;
        hull.feet.y = blocks.roomAround(hull).floor;
        const auto isHead
            = [&](const Block& block) { return m_space.isWalker(block.area.slot) && block.carries(hull); };
        const bool lands = floorUnderMiddle(hull, blocks) > -kEndless;
        return lands && std::none_of(blocks.begin(), blocks.end(), isHead) ? std::optional(hull) : std::nullopt;
    }

private:
    static int floorUnderMiddle(const Hull& hull, const Blocks& blocks)
    {
        return blocks.roomAround({hull.feet, 1, hull.height}).floor;
    }

    const Blocks& blocksTo(const Hull& hull, const Vec3& to)
    {
        Blocks& blocks = m_space.blocksIn(hull.sweep(m_request.slot, to.x - hull.feet.x, to.z - hull.feet.z));
        for (const int slot : m_ignored)
            blocks.removeIf([slot](const Block& block) { return block.area.slot == slot; });
        return blocks;
    }

    bool travelled(Hull& hull, const Vec3& to, const Blocks& blocks, Climbs climbs) const
    {
        return std::abs(to.x) <= m_limits.x && std::abs(to.z) <= m_limits.z && !blocks.blocking(hull)
            && !travel(hull, &Vec3::x, to.x - hull.feet.x, blocks, climbs)
            && !travel(hull, &Vec3::z, to.z - hull.feet.z, blocks, climbs);
    }

    std::optional<Hull> strode(Hull hull, const Vec3& to)
    {
        const Blocks& blocks = blocksTo(hull, to);
        const int level = hull.feet.y;
        // One that is tried with a margin stands higher on a ramp.
        hull.feet.y = std::min(blocks.freeLevel(hull), level + kStepHeight);
        if (!travelled(hull, to, blocks, Climbs::Steps))
            return std::nullopt;
        hull.feet.y = blocks.roomAround(hull).floor;
        const bool isOnEdge = floorUnderMiddle(hull, blocks) < hull.feet.y - hull.radius - kStepHeight;
        if (hull.feet.y < level - kStepHeight || isOnEdge || m_request.bystanders.blocking(hull))
            return std::nullopt;
        return hull;
    }

    const PathRequest& m_request;
    Space& m_space;
    Vec3 m_limits;
    std::vector<int> m_ignored;
};

/// A* over points that are `spacing` apart, each at every level that it can be stood on.
class PathSearch {
public:
    enum class Leg { Level, Uneven, Jump };
    struct Node {
        Hull hull;
        /// How it is come to.
        Leg leg = Leg::Level;
        int cost = 0;
        int parent = -1;
    };

    PathSearch(const PathRequest& request, Strider& strider, const Heightmap& map, int spacing)
        : m_request(request),
          m_strider(strider),
          m_corner{map.minX() + kBlock / 2, 0, map.minZ() + kBlock / 2},
          m_spacing(spacing)
    {
    }

    /// From the start to the end, or empty.
    std::vector<Node> run(const Hull& start)
    {
        add({start});
        while (!m_open.empty() && placesSearched() < kMostPlacesSearched) {
            const int index = std::get<2>(m_open.top());
            m_open.pop();
            const Hull hull = m_nodes[index].hull;
            if (index > 0 && !m_closed.insert(keyOf(hull.feet)).second)
                continue;
            if (const std::optional<Node> last = endFrom(index))
                return nodesTo(*last);
            expand(index);
        }
        return {};
    }

    int placesSearched() const { return static_cast<int>(m_closed.size()); }

private:
    static std::array<int, 3> keyOf(const Vec3& place)
    {
        return {place.x, static_cast<int>(floorDiv(place.y, kBlock / 2)), place.z};
    }

    void add(const Node& node)
    {
        const Vec3& feet = node.hull.feet;
        const std::int64_t left
            = std::abs(std::int64_t{feet.x} - m_request.goal.x) + std::abs(std::int64_t{feet.z} - m_request.goal.z);
        m_open.emplace(node.cost + left, left, static_cast<int>(m_nodes.size()));
        m_nodes.push_back(node);
    }

    void expand(int index)
    {
        const Vec3 feet = m_nodes[index].hull.feet;
        const auto snapped = [&](Axis axis, int steps) {
            return m_corner.*axis
                + m_spacing * static_cast<int>(roundDiv(feet.*axis - m_corner.*axis, m_spacing) + steps);
        };
        // The start may be between points.
        for (const Cell way : {Cell{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {0, 0}}) {
            const Vec3 to{snapped(&Vec3::x, way.column), feet.y, snapped(&Vec3::z, way.row)};
            if (m_closed.contains(keyOf(to)))
                continue;
            if (const std::optional<Node> next = nodeAt(to, index))
                add(*next);
        }
    }

    std::optional<Node> nodeAt(const Vec3& to, int parent)
    {
        const Hull& from = m_nodes[parent].hull;
        const int cost = m_nodes[parent].cost + std::abs(to.x - from.feet.x) + std::abs(to.z - from.feet.z);
        if (const Hull hull = m_strider.advanced(from, to); m_strider.hasGotTo(hull, to))
            return Node{hull, Leg::Level, cost, parent};
        if (const std::optional<Hull> hull = m_strider.leapt(from, to, 0))
            return Node{*hull, Leg::Uneven, cost + kCostOfDrop, parent};
        if (const std::optional<Hull> hull = m_strider.leapt(from, to, m_request.jump))
            return Node{*hull, Leg::Jump, cost + kCostOfJump, parent};
        return std::nullopt;
    }

    /// Of the path, if it can end there or with one more leg.
    std::optional<Node> endFrom(int index)
    {
        const Hull& from = m_nodes[index].hull;
        const Vec3& goal = m_request.goal;
        if (m_request.isNearEnough)
            return m_request.isNearEnough(from) ? std::optional(m_nodes[index]) : std::nullopt;
        if (2 * std::max(std::abs(from.feet.x - goal.x), std::abs(from.feet.z - goal.z)) > m_spacing + 3 * from.radius)
            return std::nullopt;
        // A goal may be nearer to a wall than the walker fits, or float over the ground.
        const auto isThere = [&](const Node& node) {
            const int above = goal.y - node.hull.feet.y;
            return 2 * groundDistance(node.hull.feet, goal) <= std::int64_t{3} * from.radius
                && above >= -from.radius - kStepHeight && above < std::max(from.height, kBlock);
        };
        if (const std::optional<Node> last = nodeAt(goal, index); last && isThere(*last))
            return last;
        const Node nearest{m_strider.advanced(from, goal), Leg::Level, 0, index};
        return isThere(nearest) ? std::optional(nearest) : std::nullopt;
    }

    std::vector<Node> nodesTo(const Node& last) const
    {
        std::vector<Node> nodes{last};
        while (nodes.back().parent >= 0)
            nodes.push_back(m_nodes[nodes.back().parent]);
        std::reverse(nodes.begin(), nodes.end());
        return nodes;
    }

    /// The least cost in all, the least way left, and the node. No two are equal, so every library pops them alike.
    using Rank = std::tuple<std::int64_t, std::int64_t, int>;

    const PathRequest& m_request;
    Strider& m_strider;
    Vec3 m_corner;
    int m_spacing;
    std::vector<Node> m_nodes;
    std::priority_queue<Rank, std::vector<Rank>, std::greater<>> m_open;
    std::set<std::array<int, 3>> m_closed;
};

bool canCutAcross(Hull from, const Vec3& to, Strider& strider)
{
    from.radius += from.feet.x == to.x || from.feet.z == to.z ? 0 : kCornerMargin;
    const Hull end = strider.advanced(from, to);
    return strider.hasGotTo(end, to) && std::abs(end.feet.y - to.y) <= kStepHeight;
}

/// Joins level legs into straight ones.
std::vector<Waypoint> straightened(const std::vector<PathSearch::Node>& nodes, Strider& strider)
{
    std::vector<Waypoint> waypoints;
    for (std::size_t from = 0; from + 1 < nodes.size();) {
        std::size_t to = from;
        while (to + 1 < nodes.size() && to - from < kMostLegsJoined && nodes[to + 1].leg == PathSearch::Leg::Level)
            ++to;
        while (to > from + 1 && !canCutAcross(nodes[from].hull, nodes[to].hull.feet, strider))
            --to;
        from = std::max(to, from + 1);
        waypoints.push_back({nodes[from].hull.feet, nodes[from].leg == PathSearch::Leg::Jump});
    }
    return waypoints;
}

} // namespace

Path findPath(const PathRequest& request, Space& space, const Field& field)
{
    Strider strider(request, space, field);
    const std::optional<Hull> start = strider.landed(request.hull);
    Path path;
    if (!start)
        return path;
    if (canCutAcross(*start, request.goal, strider))
        return {.isFound = true, .waypoints = {{strider.advanced(*start, request.goal).feet}}};
    // Half cells are for a wide walker in a narrow passage, and for gaps between things.
    for (const int spacing : {kBlock, kBlock / 2}) {
        PathSearch search(request, strider, space.land().heights(), spacing);
        const std::vector<PathSearch::Node> nodes = search.run(*start);
        path.placesSearched += search.placesSearched();
        path.isFound = !nodes.empty();
        path.waypoints = straightened(nodes, strider);
        if (path.isFound || search.placesSearched() == kMostPlacesSearched)
            break;
    }
    return path;
}

std::optional<Hull> walkedStraight(const Hull& hull, int slot, const Vec3& to, Space& space, const Field& field)
{
    const PathRequest request{.hull = hull, .slot = slot};
    Strider strider(request, space, field);
    const Hull end = strider.advanced(hull, to);
    return strider.hasGotTo(end, to) ? std::optional(end) : std::nullopt;
}

} // namespace tsumiki::core
