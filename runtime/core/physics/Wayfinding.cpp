#include "core/physics/Wayfinding.h"

#include "core/base/Bearings.h"

#include <algorithm>
#include <cstdlib>
#include <queue>
#include <set>

namespace tsumiki::core {
namespace {

/// It bounds the work of a chaser that is walled in.
constexpr std::size_t kMostCellsSearched = 800;

/// Where `hull` stands after walking to the x and z of `goal`, with a jump of that height if it needs one.
std::optional<Hull> walkedTo(const Vec3& goal, const Hull& hull, int slot, int jump, Space& space)
{
    const Blocks& blocks = space.blocksIn(hull.sweep(slot, goal.x - hull.feet.x, goal.z - hull.feet.z));
    for (const int lift : {0, jump}) {
        Hull moved = hull.at({hull.feet.x, hull.feet.y + lift, hull.feet.z});
        const Climbs climbs = lift == 0 ? Climbs::Steps : Climbs::Nothing;
        if (blocks.blocking(moved) || travel(moved, &Vec3::x, goal.x - moved.feet.x, blocks, climbs)
            || travel(moved, &Vec3::z, goal.z - moved.feet.z, blocks, climbs))
            continue;
        moved.feet.y = blocks.roomAround(moved).floor;
        return moved.feet.y > -kEndless ? std::optional(moved) : std::nullopt;
    }
    return std::nullopt;
}

bool hasClearLine(const Vec3& goal, const Motion& walker, Space& space)
{
    constexpr int stride = 400;
    constexpr std::int64_t mostStrides = 100;
    const std::int64_t count = groundDistance(walker.position, goal) / stride + 1;
    std::optional<Hull> hull = count <= mostStrides ? std::optional(walker.hull()) : std::nullopt;
    // The last stride is left out, since a player may be solid.
    for (std::int64_t done = 1; hull && done + 1 < count; ++done) {
        const auto along = [&](Axis axis) {
            return walker.position.*axis + static_cast<int>((goal.*axis - walker.position.*axis) * done / count);
        };
        hull = walkedTo({along(&Vec3::x), 0, along(&Vec3::z)}, *hull, walker.slot, 0, space);
    }
    return hull && std::abs(hull->feet.y - goal.y) < 2 * kBlock;
}

} // namespace

std::optional<Cell> detourToward(const Vec3& goal, const Motion& walker, const Kind& kind, Space& space)
{
    const Heightmap& map = space.land().heights();
    const std::optional<Cell> start = map.cellAt(walker.position.x, walker.position.z);
    const std::optional<Cell> end = map.cellAt(goal.x, goal.z);
    if (!start || !end || *start == *end || hasClearLine(goal, walker, space))
        return std::nullopt;

    struct Node {
        Cell cell;
        Hull hull;
        int steps;
        Cell first;
    };
    std::vector<Node> nodes{{*start, walker.hull(), 0, *start}};
    std::set<std::tuple<int, int, int>> seen;
    // The least way in all, the least way left, and the node. No two are equal, so every library pops them alike.
    using Rank = std::tuple<int, int, std::size_t>;
    std::priority_queue<Rank, std::vector<Rank>, std::greater<>> open;
    open.emplace(0, 0, 0);
    while (!open.empty() && nodes.size() < kMostCellsSearched) {
        const Node node = nodes[std::get<2>(open.top())];
        open.pop();
        if (node.cell == *end && std::abs(node.hull.feet.y - goal.y) < 2 * kBlock)
            return node.first;
        // The middle of its own cell comes last, for a walker that is caught on a corner.
        for (const Cell way : {Cell{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {0, 0}}) {
            const Cell next = node.cell + way;
            if (!map.bounds().contains(next) || (way == Cell{} && node.steps > 0))
                continue;
            const std::optional<Hull> hull = walkedTo(map.topOf(next), node.hull, walker.slot, kind.jump, space);
            if (!hull || !seen.emplace(next.column, next.row, hull->feet.y / kBlock).second)
                continue;
            const int left = std::abs(next.column - end->column) + std::abs(next.row - end->row);
            open.emplace(node.steps + 1 + left, left, nodes.size());
            nodes.push_back({next, *hull, node.steps + 1, node.steps == 0 ? next : node.first});
        }
    }
    return std::nullopt;
}

} // namespace tsumiki::core
