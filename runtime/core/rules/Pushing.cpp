#include "core/rules/Pushing.h"

#include "core/physics/Nearness.h"
#include "core/rules/Things.h"
#include "core/rules/Walking.h"

#include <cstdlib>

namespace tsumiki::core {
namespace {

/// Slow enough that a player can stop after any one block.
constexpr int kSlideSpeed = 100;
constexpr int kSlideFallSpeed = 250;
/// Only in a hole is anything this low.
constexpr int kLevelOfLoss = -8 * kBlock;

/// Its outline after `step`, which is along x or z, if nothing stops it. It goes up ramps and low steps.
std::optional<Hull> slidBy(World& world, int slot, const Vec3& step)
{
    Hull hull = outlineOf(world.entities, slot);
    const Vec3 limits = limitsOf(hull, world.land(), world.field);
    const Axis axis = mainAxisOf(step);
    if (std::abs(hull.feet.*axis + step.*axis) > std::max(limits.*axis, std::abs(hull.feet.*axis)))
        return std::nullopt;
    Space space = world.space();
    Blocks& blocks = space.blocksIn(hull.sweep(slot, step.x, step.z));
    // Its outline may be wider than it is, and reach into a wall that it stands along.
    blocks.removeIf([&](const Block& block) { return block.overlaps(hull); });
    return travel(hull, axis, step.*axis, blocks, Climbs::Steps) ? std::nullopt : std::optional(hull);
}

/// Of what is under `hull`, or `-kEndless`.
int floorOfSlide(World& world, int slot, const Hull& hull)
{
    Space space = world.space();
    Blocks& blocks = space.blocksAround(hull, slot);
    blocks.removeIf([&](const Block& block) { return block.overlaps(hull); });
    return blocks.roomAround(hull).floor;
}

/// Whether a walker stands there, or another thing is sliding there.
bool isTaken(const World& world, int slot, const Hull& there)
{
    const Entities& entities = world.entities;
    const Block block{there.sweep(slot), there.feet.y, there.head()};
    bool isInWay = false;
    entities.forEach([&](int other) {
        const auto slide = world.slides.bySlot.find(other);
        if (slide != world.slides.bySlot.end())
            isInWay = isInWay || block.overlaps(outlineOf(entities, other).at(slide->second.goal));
        else if (other != slot && entities.kindOf(other).body == Body::Walker
                 && entities.at(Column::Passable, other) == 0)
            isInWay = isInWay || block.overlaps(hullOf(entities, other));
    });
    return isInWay;
}

void beginSlide(World& world, int slot, const Hull& there)
{
    world.slides.bySlot[slot] = {.id = world.entities.at(Column::Id, slot),
                                 .goal = there.feet,
                                 .ticksLeft = kBlock / kSlideSpeed + kTicksPerSecond};
    // From now on, in case its map is left on the way.
    const int floor = floorOfSlide(world, slot, there);
    rememberPlace(world, slot, {there.feet.x, floor == -kEndless ? there.feet.y : floor, there.feet.z});
}

/// Returns whether it is still moving.
bool steerSlide(World& world, int slot, Slide& slide)
{
    Entities& entities = world.entities;
    const Hull hull = outlineOf(entities, slot);
    const auto toward = [&](Axis axis) {
        const std::int64_t left = slide.ticksLeft > 0 ? std::int64_t{slide.goal.*axis} - hull.feet.*axis : 0;
        return static_cast<int>(std::clamp<std::int64_t>(left, -kSlideSpeed, kSlideSpeed));
    };
    const Vec3 step{toward(&Vec3::x), 0, toward(&Vec3::x) == 0 ? toward(&Vec3::z) : 0};
    slide.ticksLeft = std::max(slide.ticksLeft - 1, 0);
    const Hull next = step == Vec3{} ? hull : slidBy(world, slot, step).value_or(hull);
    const int level = std::max(floorOfSlide(world, slot, next), next.feet.y - kSlideFallSpeed);
    const int rise = entities.kindOf(slot).body == Body::Walker ? entities.at(Column::Vy, slot) : level - hull.feet.y;
    entities.setVector(Column::Vx, slot, {next.feet.x - hull.feet.x, rise, next.feet.z - hull.feet.z});
    return step != Vec3{} || level < hull.feet.y;
}

/// Lets those fall that have stood on the one in `slot`.
void dropUnsupported(World& world, int slot)
{
    const Entities& entities = world.entities;
    const Sweep around = areaOfSolid(entities, slot).grown(kBlock);
    entities.forEach([&](int other) {
        if (!entities.kindOf(other).isPushable || world.slides.bySlot.contains(other)
            || entities.baseOf(other) <= entities.baseOf(slot) || !areaOfSolid(entities, other).overlaps(around))
            return;
        if (const Hull hull = outlineOf(entities, other); floorOfSlide(world, other, hull) < hull.feet.y)
            beginSlide(world, other, hull);
    });
}

} // namespace

void beginSlides(World& world, std::span<const Shove> shoves)
{
    for (const auto& [slot, step] : shoves) {
        if (world.slides.bySlot.contains(slot) || world.walks.has(world.entities, slot))
            continue;
        const std::optional<Hull> there = slidBy(world, slot, step);
        if (there && !isTaken(world, slot, *there))
            beginSlide(world, slot, *there);
    }
}

void steerSlides(World& world, Observer& observer)
{
    Entities& entities = world.entities;
    std::map<int, Slide>& slides = world.slides.bySlot;
    for (auto each = slides.begin(); each != slides.end();) {
        const int slot = each->first;
        Slide& slide = (each++)->second;
        if (entities.holds(slot, slide.id) && entities.baseOf(slot) < kLevelOfLoss)
            removeEntity(world, slot, observer);
        if (!entities.holds(slot, slide.id)) {
            slides.erase(slot);
        } else if (!steerSlide(world, slot, slide)) {
            slides.erase(slot);
            halt(entities, slot);
            rememberPlace(world, slot, basePointOf(entities, slot));
            dropUnsupported(world, slot);
        }
    }
}

} // namespace tsumiki::core
