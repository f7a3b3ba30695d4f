#include "core/physics/Blocks.h"

#include "core/base/IntegerMath.h"

#include <cstdlib>

namespace tsumiki::core {

bool Block::coversTurned(const Hull& hull) const
{
    const Turn& it = *turn; // NOLINT(bugprone-unchecked-optional-access)
    const std::int64_t x = std::int64_t{hull.feet.x} - it.x;
    const std::int64_t z = std::int64_t{hull.feet.z} - it.z;
    const std::int64_t reach = std::int64_t{hull.radius} * (std::abs(it.sine) + std::abs(it.cosine));
    const auto isBetween = [reach](std::int64_t place, int low, int high) {
        return place + reach > low * kTrigOne && place - reach < high * kTrigOne;
    };
    return isBetween(x * it.cosine - z * it.sine, it.sides.minX, it.sides.maxX)
        && isBetween(x * it.sine + z * it.cosine, it.sides.minZ, it.sides.maxZ);
}

int Block::topOfRampUnder(const Hull& hull) const
{
    const Sweep under = hull.sweep(kNoSlot);
    const int toHighEdge = rise.column > 0 ? area.maxX - under.maxX
        : rise.column < 0                  ? under.minX - area.minX
        : rise.row > 0                     ? area.maxZ - under.maxZ
                                           : under.minZ - area.minZ;
    return top - std::max(toHighEdge, 0);
}

const Block* Blocks::blocking(const Hull& hull) const
{
    const auto found = std::find_if(begin(), end(), [&](const Block& block) { return block.overlaps(hull); });
    return found == end() ? nullptr : &*found;
}

int Blocks::freeLevel(Hull hull) const
{
    constexpr int fewSteps = 4;
    for (int step = 0; step < fewSteps; ++step) {
        const Block* block = blocking(hull);
        if (!block)
            return hull.feet.y;
        hull.feet.y = block->topUnder(hull);
    }
    // Up a tall stack, one pass in order spares a search for each block.
    std::vector<Levels> stack;
    for (const Block& block : m_blocks) {
        if (block.top > hull.feet.y && block.covers(hull))
            stack.push_back({block.bottom, block.topUnder(hull)});
    }
    std::sort(stack.begin(), stack.end(), [](const Levels& a, const Levels& b) { return a.low < b.low; });
    for (auto each = stack.begin(); each != stack.end() && each->low < hull.head(); ++each)
        hull.feet.y = std::max(hull.feet.y, each->high);
    return hull.feet.y;
}

Room Blocks::roomAround(const Hull& hull) const
{
    Room room;
    for (const Block& block : m_blocks) {
        if (!block.covers(hull))
            continue;
        if (block.bottom < hull.head())
            room.floor = std::max(room.floor, block.topUnder(hull));
        else
            room.ceiling = std::min(room.ceiling, block.bottom);
    }
    return room;
}

} // namespace tsumiki::core
