#include "core/physics/Travel.h"

#include <cstdlib>

namespace tsumiki::core {
namespace {

/// How far `hull` is sure to get toward `way`, which is 1 or -1, going by the blocks' outlines alone.
int clearWay(const Hull& hull, Axis axis, int way, int most, const Blocks& blocks)
{
    const bool alongX = axis == &Vec3::x;
    const Sweep own = hull.sweep(kNoSlot);
    const Sweep path = hull.sweep(kNoSlot, alongX ? way * most : 0, alongX ? 0 : way * most);
    std::int64_t clear = most;
    for (const Block& block : blocks) {
        if (block.top <= hull.feet.y || block.bottom >= hull.head() || !block.area.overlaps(path))
            continue;
        const Sweep& first = way > 0 ? own : block.area;
        const Sweep& second = way > 0 ? block.area : own;
        clear
            = std::min(clear, alongX ? std::int64_t{second.minX} - first.maxX : std::int64_t{second.minZ} - first.maxZ);
    }
    return static_cast<int>(std::max<std::int64_t>(clear, 0));
}

/// Where `hull` is after one short stride, if it can take it.
std::optional<Hull> strideOf(Hull hull, Axis axis, int length, const Blocks& blocks, Climbs climbs)
{
    hull.feet.*axis += length;
    const int level = blocks.freeLevel(hull);
    const auto isNoStep = [&](const Block& block) { return block.rise != Cell{} || !block.overlaps(hull); };
    const bool mayClimb
        = climbs == Climbs::Steps || (climbs == Climbs::Ramps && std::all_of(blocks.begin(), blocks.end(), isNoStep));
    if (level - hull.feet.y > (mayClimb ? kStepHeight : 0))
        return std::nullopt;
    hull.feet.y = level;
    return hull;
}

} // namespace

const Block* travel(Hull& hull, Axis axis, int wanted, const Blocks& blocks, Climbs climbs)
{
    const int way = wanted > 0 ? 1 : -1;
    for (int left = std::abs(wanted); left > 0;) {
        if (const int clear = clearWay(hull, axis, way, left, blocks); clear > 0) {
            hull.feet.*axis += way * clear;
            left -= clear;
            continue;
        }
        if (!strideOf(hull, axis, way, blocks, climbs)) {
            Hull further = hull;
            further.feet.*axis += way;
            return blocks.blocking(further);
        }
        // No longer than the hull is wide, so that nothing is thin enough to be stepped through.
        for (int length = std::min({left, kStepHeight / 2, 2 * hull.radius});; length /= 2) {
            if (const std::optional<Hull> next = strideOf(hull, axis, way * length, blocks, climbs)) {
                hull = *next;
                left -= length;
                break;
            }
        }
    }
    return nullptr;
}

} // namespace tsumiki::core
