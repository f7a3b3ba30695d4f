#include "Nearness.h"

#include "Bearings.h"
#include "Hits.h"

#include <cstdlib>

namespace tsumiki::core {
namespace {

constexpr int kTalkingDistance = 1500;
/// A thing that is wider than a block is talked to from as far off its side as one that is just that wide.
constexpr int kTalkingGap = kTalkingDistance - kBlock / 2;

bool hasOwnForm(const Kind& kind)
{
    return kind.isSolid() && kind.body != Body::Walker;
}

/// Seen from above.
std::int64_t groundGapTo(const Entities& entities, int slot, const Vec3& point, int most)
{
    if (!hasOwnForm(entities.kindOf(slot)))
        return groundDistance(point, entities.vector(Column::X, slot)) - entities.at(Column::Radius, slot);
    Blocks blocks;
    addBlocksOfSolid(entities, slot, Hull{point, most + 1}.sweep(kNoSlot), blocks);
    std::int64_t gap = kEndless;
    for (const Block& block : blocks) {
        const Vec3 nearest{std::clamp(point.x, block.area.minX, block.area.maxX), 0,
                           std::clamp(point.z, block.area.minZ, block.area.maxZ)};
        gap = std::min(gap, groundDistance(point, nearest));
    }
    return gap;
}

} // namespace

Vec3 basePointOf(const Entities& entities, int slot)
{
    return {entities.at(Column::X, slot), entities.baseOf(slot), entities.at(Column::Z, slot)};
}

int statureOf(const Entities& entities, int slot)
{
    const Kind& kind = entities.kindOf(slot);
    return hasOwnForm(kind) ? entities.scaled(kind.form.bounds.high.y, slot) : entities.heightOf(slot);
}

std::vector<int> solidsTouchedBy(int player, const Entities& entities, Space& space)
{
    Hull skin = hullOf(entities, player);
    skin = {{skin.feet.x, skin.feet.y - kSkin, skin.feet.z}, skin.radius + kSkin, skin.height + 2 * kSkin};
    std::vector<int> things;
    for (const Block& block : space.blocksAround(skin, player)) {
        if (block.area.slot != kNoSlot && block.overlaps(skin))
            things.push_back(block.area.slot);
    }
    std::sort(things.begin(), things.end());
    things.erase(std::unique(things.begin(), things.end()), things.end());
    return things;
}

std::vector<int> thingsMetBy(int player, const Entities& entities, Space& space)
{
    std::vector<int> things = solidsTouchedBy(player, entities, space);
    const Sweep around = sweepOf(entities, player);
    entities.forEach([&](int slot) {
        if (sweepOf(entities, slot).overlaps(around) && slot != player && !entities.kindOf(slot).isSolid()
            && timeOfContact(entities, player, slot))
            things.push_back(slot);
    });
    return things;
}

std::optional<int> gapTo(const Entities& entities, int slot, const Hull& hull, int most)
{
    const std::int64_t reach = std::int64_t{most}
        + std::max(entities.at(Column::Radius, slot), entities.scaled(entities.kindOf(slot).form.reach, slot));
    if (std::abs(std::int64_t{entities.at(Column::X, slot)} - hull.feet.x) > reach
        || std::abs(std::int64_t{entities.at(Column::Z, slot)} - hull.feet.z) > reach)
        return std::nullopt;
    const std::int64_t base = entities.baseOf(slot);
    const std::int64_t across = std::max<std::int64_t>(groundGapTo(entities, slot, hull.feet, most), 0);
    const std::int64_t upward
        = std::max<std::int64_t>({base - hull.head(), hull.feet.y - base - statureOf(entities, slot), 0});
    if (std::max(across, upward) > most)
        return std::nullopt;
    const std::int64_t gap = groundDistance({}, {static_cast<int>(across), 0, static_cast<int>(upward)});
    return gap <= most ? std::optional(static_cast<int>(gap)) : std::nullopt;
}

std::optional<int> talkingDistance(const Entities& entities, int player, int slot)
{
    const Hull hull = hullOf(entities, player);
    const std::optional<int> gap = gapTo(entities, slot, hull, kTalkingDistance);
    if (!gap)
        return std::nullopt;
    const std::int64_t toMiddle = std::max<std::int64_t>(groundDistance(hull.feet, hullOf(entities, slot).feet), *gap);
    const std::int64_t distance = std::min<std::int64_t>(toMiddle, *gap + kTalkingDistance - kTalkingGap);
    return distance <= kTalkingDistance ? std::optional(static_cast<int>(distance)) : std::nullopt;
}

} // namespace tsumiki::core
