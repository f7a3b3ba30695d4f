#include "core/physics/Nearness.h"

#include "core/base/Bearings.h"
#include "core/physics/Hits.h"
#include "core/physics/Raycast.h"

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

/// The point of its form that is nearest to `point` from above, of the parts that reach into `area`.
std::optional<Vec3> nearestOfForm(const Entities& entities, int slot, const Vec3& point, const Sweep& area)
{
    Blocks blocks;
    addBlocksOfSolid(entities, slot, area, blocks);
    std::optional<Vec3> nearest;
    for (const Block& block : blocks) {
        const Vec3 ofBlock{std::clamp(point.x, block.area.minX, block.area.maxX), 0,
                           std::clamp(point.z, block.area.minZ, block.area.maxZ)};
        if (!nearest || groundDistance(point, ofBlock) < groundDistance(point, *nearest))
            nearest = ofBlock;
    }
    return nearest;
}

/// Seen from above.
std::int64_t groundGapTo(const Entities& entities, int slot, const Vec3& point, int most)
{
    if (!hasOwnForm(entities.kindOf(slot)))
        return groundDistance(point, entities.vector(Column::X, slot)) - entities.at(Column::Radius, slot);
    const std::optional<Vec3> nearest = nearestOfForm(entities, slot, point, Hull{point, most + 1}.sweep(kNoSlot));
    return nearest ? groundDistance(point, *nearest) : kEndless;
}

/// The point of an entity's outline that is nearest to `point` from above.
Vec3 nearSideOf(const Entities& entities, int slot, const Vec3& point)
{
    const Vec3 middle = entities.vector(Column::X, slot);
    if (hasOwnForm(entities.kindOf(slot)))
        return nearestOfForm(entities, slot, point, areaOfSolid(entities, slot)).value_or(middle);
    const std::int64_t radius
        = std::min<std::int64_t>(entities.at(Column::Radius, slot), groundDistance(middle, point));
    const Vec3 step = stepToward(bearingBetween(middle, point), static_cast<int>(radius));
    return {middle.x + step.x, 0, middle.z + step.z};
}

/// Whether nothing solid is on the line between two points, of which `to` is on the entity in `target`. `slot` is
/// that of the entity which looks.
bool isLineClear(const Land& land, const Entities& entities, const Vec3& from, const Vec3& to, int slot, int target)
{
    const Ray ray{from, {to.x - from.x, to.y - from.y, to.z - from.z}};
    const std::int64_t length = groundDistance({}, {static_cast<int>(groundDistance(from, to)), 0, ray.direction.y});
    if (length <= kSkin)
        return true;
    const auto isInTheWay = [&](const std::optional<TerrainHit>& hit) { return hit && hit->distance < length - kSkin; };
    const Vec3 base = basePointOf(entities, target);

    // A thing is not hidden by the side of the column that it stands on, or is set into.
    if (const std::optional<TerrainHit> hit = raycast(land, ray); isInTheWay(hit)
        && !(hit->cell == land.heights().cellAt(base.x, base.z) && hit->face != Face::Bottom && hit->point.y <= to.y))
        return false;

    // Nor by a solid thing that it is set into.
    const Hull middle{{base.x, base.y + statureOf(entities, target) / 2, base.z}};
    const Sweep line = Hull{from}.sweep(kNoSlot, ray.direction.x, ray.direction.z);
    bool isClear = true;
    entities.forEach([&](int other) {
        if (isClear && entities.isSolid(other) && other != slot && other != target
            && areaOfSolid(entities, other).overlaps(line) && isInTheWay(hitOnSolid(entities, other, ray)))
            isClear = overlapsSolid(entities, other, middle);
    });
    return isClear;
}

/// With `margin` more on every side.
Hull widened(const Hull& hull, int margin)
{
    return {{hull.feet.x, hull.feet.y - margin, hull.feet.z}, hull.radius + margin, hull.height + 2 * margin};
}

/// A solid pushes a walker by its whole step, or else does not take that step. So a gap of up to a step is left
/// between them, although they have met.
bool hasRunInto(const Entities& entities, int solid, int player)
{
    if (entities.at(Column::Pressing, solid) == 0 || solid == player)
        return false;
    const Vec3 velocity = entities.vector(Column::Vx, solid);
    const int step = std::abs(velocity.x) + std::abs(velocity.y) + std::abs(velocity.z);
    Hull before = hullOf(entities, player);
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z})
        before.feet.*axis += entities.vector(Column::FromX, player).*axis - entities.vector(Column::X, player).*axis;
    return overlapsSolid(entities, solid, widened(before, step + kSkin));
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
    if (!entities.hasSolids())
        return {};
    const Hull skin = widened(hullOf(entities, player), kSkin);
    std::vector<int> things;
    for (const Block& block : space.blocksAround(skin, player)) {
        if (block.area.slot != kNoSlot && block.overlaps(skin))
            things.push_back(block.area.slot);
    }
    entities.forEach([&](int slot) {
        if (hasRunInto(entities, slot, player))
            things.push_back(slot);
    });
    std::sort(things.begin(), things.end());
    things.erase(std::unique(things.begin(), things.end()), things.end());
    return things;
}

std::vector<int> thingsMetBy(int player, const Entities& entities, Space& space)
{
    std::vector<int> things = solidsTouchedBy(player, entities, space);
    const Sweep around = sweepOf(entities, player);
    entities.forEach([&](int slot) {
        if (sweepOf(entities, slot).overlaps(around) && slot != player && !entities.isSolid(slot)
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

bool isInSight(const Land& land, const Entities& entities, int slot, const Hull& hull, int target)
{
    const Vec3 base = basePointOf(entities, target);
    // No higher than the one that looks, or a tall thing would be reached over a wall.
    const int height = std::max(std::min(statureOf(entities, target), hull.height), 1);
    const std::array<std::pair<int, int>, 2> levels{{{hull.height / 2, height / 2}, {hull.height - 1, height - 1}}};
    // A little to each side of its middle, since that line may just graze the corner of a wall.
    const Vec3 aside = stepToward(bearingBetween(hull.feet, base) + kFullTurn / 4, kSkin);
    for (const Vec3& aim : {Vec3{base.x + aside.x, 0, base.z + aside.z}, Vec3{base.x - aside.x, 0, base.z - aside.z},
                            nearSideOf(entities, target, hull.feet)}) {
        for (const auto& [own, its] : levels) {
            const Vec3 from{hull.feet.x, hull.feet.y + own, hull.feet.z};
            if (isLineClear(land, entities, from, {aim.x, base.y + its, aim.z}, slot, target))
                return true;
        }
    }
    return false;
}

} // namespace tsumiki::core
