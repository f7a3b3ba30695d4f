#include "core/physics/Corners.h"

#include <algorithm>
#include <cstdlib>

namespace tsumiki::core {
namespace {

/// How far to the side `way`, which is 1 or -1, `hull` has to go before it can take `step`.
std::optional<int> offsetPastCorner(Hull hull, Axis along, int step, int way, int most, const Blocks& blocks)
{
    const Axis across = axisAcross(along);
    const Vec3 start = hull.feet;
    for (;;) {
        Hull ahead = hull;
        const Block* block = travel(ahead, along, step, blocks, Climbs::Steps);
        const int offset = std::abs(hull.feet.*across - start.*across);
        if (!block)
            return blocks.roomAround({ahead.feet, 1, ahead.height}).floor >= start.y - kStepHeight - hull.radius
                ? std::optional(offset)
                : std::nullopt;
        const Sweep& area = block->area;
        const auto [low, high] = across == &Vec3::x ? std::pair(area.minX, area.maxX) : std::pair(area.minZ, area.maxZ);
        const std::int64_t overlap
            = hull.radius + (way > 0 ? std::int64_t{high} - hull.feet.*across : std::int64_t{hull.feet.*across} - low);
        if (offset + overlap > most || travel(hull, across, way * static_cast<int>(overlap), blocks, Climbs::Steps))
            return std::nullopt;
    }
}

} // namespace

std::optional<Vec3> slideRoundCorner(const Motion& walker, const Vec3& wanted, const Entities& entities, Space& space)
{
    const Axis along = mainAxisOf(wanted);
    const Axis across = axisAcross(along);
    const int speed = std::abs(wanted.*along);
    // One that goes at a slant slides along the wall by itself.
    if (speed <= 2 * std::abs(wanted.*across))
        return std::nullopt;

    const Hull hull = walker.hull();
    const int most = std::min(hull.radius * 3 / 2, kBlock / 2);
    const int step = wanted.*along > 0 ? 1 : -1;
    const Blocks& blocks = space.blocksIn(hull.sweep(walker.slot).grown(most + 1));
    Hull ahead = hull;
    const Block* block = blocks.blocking(hull) ? nullptr : travel(ahead, along, step, blocks, Climbs::Steps);
    if (!block || isPushedFrom(entities, block->area.slot, hull.feet, along))
        return std::nullopt;

    const int up = offsetPastCorner(hull, along, step, 1, most, blocks).value_or(kEndless);
    const int down = offsetPastCorner(hull, along, step, -1, most, blocks).value_or(kEndless);
    if (up == down)
        return std::nullopt;
    Vec3 velocity = wanted;
    velocity.*across = up < down ? std::min(up, speed) : -std::min(down, speed);
    return velocity;
}

} // namespace tsumiki::core
