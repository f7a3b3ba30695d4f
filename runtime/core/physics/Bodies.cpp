#include "core/physics/Bodies.h"

#include "core/base/Bearings.h"
#include "core/base/IntegerMath.h"
#include "core/physics/Borderland.h"

#include <algorithm>
#include <cstdlib>

namespace tsumiki::core {
namespace {

constexpr int kTerminalSpeed = 3 * kBlock;
constexpr int kStepOutFineness = 50;

/// Which way a seat wants to go, to the left of forward, and how hard, up to `kFullTilt`.
struct Push {
    int turn;
    int strength;
};

std::optional<Push> pushOf(const SeatInput& input, bool goesOnlySideways)
{
    if (const Stick stick = input.stick(); stick != Stick{}) {
        const Vec3 way{-stick.x, 0, goesOnlySideways ? 0 : stick.y};
        const auto strength = static_cast<int>(std::min<std::int64_t>(groundDistance({}, way), kFullTilt));
        return strength == 0 ? std::nullopt : std::optional(Push{kMilli * bearingBetween({}, way), strength});
    }
    static const std::array<KeySet, 4> ways{
        {{"KeyW", "ArrowUp"}, {"KeyS", "ArrowDown"}, {"KeyA", "ArrowLeft"}, {"KeyD", "ArrowRight"}}};
    const auto held = [&](int way) { return input.isDown(ways[way]) ? 1 : 0; };
    const int forward = goesOnlySideways ? 0 : held(0) - held(1);
    const int left = held(2) - held(3);
    if (forward == 0 && left == 0)
        return std::nullopt;
    // Eighths of a turn to the left, by rows from backward to forward, and in each from right to left.
    constexpr std::array<std::array<int, 3>, 3> turns{{{-3, 4, 3}, {-2, 0, 2}, {-1, 0, 1}}};
    return Push{kMilliDegreesPerTurn / 8 * turns[forward + 1][left + 1], kFullTilt};
}

/// As much of `wanted` as stays within the `limits`, or goes over an edge that `space` has open.
int allowed(const Hull& hull, Axis axis, int wanted, const Vec3& limits, const Space& space)
{
    const Borderland* borderland = space.borderland();
    const auto [low, high]
        = borderland ? borderland->extentFor(hull, axis, limits.*axis) : Extent{-(limits.*axis), limits.*axis};
    return std::clamp(hull.feet.*axis + wanted, low, std::max(low, high)) - hull.feet.*axis;
}

Sweep pathOf(const Hull& hull, int slot, Axis axis, int length)
{
    return axis == &Vec3::x ? hull.sweep(slot, length, 0) : hull.sweep(slot, 0, length);
}

bool isWithinLimits(const Vec3& place, const Vec3& limits)
{
    return std::abs(place.x) <= limits.x && std::abs(place.z) <= limits.z;
}

/// The heights that a walker may come to in a move by `step`, with its climbs and steps down.
Levels levelsOfMove(const Hull& hull, const Vec3& step)
{
    constexpr int margin = 2 * kBlock;
    const int climb = 2 * (std::abs(step.x) + std::abs(step.z));
    return hull.levels(std::max(-step.y, 0) + margin, std::max(step.y, 0) + climb + margin);
}

/// A walker that is inside a thing steps out of its side, where that is nearer than its top.
void stepOutOfThings(Hull& hull, int slot, Space& space, const Vec3& limits)
{
    constexpr int farthest = 2 * kBlock;
    constexpr std::array<Vec3, 4> ways{{{0, 0, 1}, {1, 0, 0}, {-1, 0, 0}, {0, 0, -1}}};
    const Blocks& blocks = space.blocksIn(hull.sweep(slot).grown(farthest), hull.levels(0, farthest));
    const int toTop = blocks.freeLevel(hull) - hull.feet.y;
    // What was in the way a little nearer most likely still is, which spares a search through a crowd.
    std::array<const Block*, ways.size()> obstacles{};
    for (int distance = kStepOutFineness; distance < std::min(toTop, farthest); distance += kStepOutFineness) {
        for (std::size_t way = 0; way < ways.size(); ++way) {
            const Hull there
                = hull.at({hull.feet.x + ways[way].x * distance, hull.feet.y, hull.feet.z + ways[way].z * distance});
            if (!isWithinLimits(there.feet, limits) || (obstacles[way] && obstacles[way]->overlaps(there)))
                continue;
            obstacles[way] = blocks.blocking(there);
            if (!obstacles[way]) {
                hull = there;
                return;
            }
        }
    }
}

/// Moves `hull` up or down, and first out of the top of whatever it is in. Returns whether a ceiling stopped it.
bool rise(Hull& hull, int by, const Blocks& blocks)
{
    const int wanted = hull.feet.y + by;
    hull.feet.y = blocks.freeLevel(hull);
    const Room room = blocks.roomAround(hull);
    const int highest = room.ceiling == kEndless ? kMaxCoordinate : room.ceiling - hull.height;
    hull.feet.y = std::max(std::min(wanted, highest), room.floor);
    return room.ceiling != kEndless && wanted > highest;
}

/// Moves by `velocity` between two mirrors, however many times it crosses between them.
void reflectBetween(int& position, int& velocity, int low, int high)
{
    if (high <= low) {
        position = low;
        return;
    }
    const int span = high - low;
    const int unfolded = wrap(std::int64_t{std::clamp(position, low, high)} - low + velocity, 2 * span);
    position = low + (unfolded <= span ? unfolded : 2 * span - unfolded);
    if (unfolded > span)
        velocity = -velocity;
}

} // namespace

Motion Motion::of(const Entities& entities, int slot)
{
    return {entities.vector(Column::X, slot),  entities.vector(Column::Vx, slot),
            entities.at(Column::Radius, slot), entities.at(Column::Grounded, slot) != 0,
            entities.heightOf(slot),           slot};
}

void Motion::storeIn(Entities& entities) const
{
    entities.setVector(Column::X, slot, position);
    entities.setVector(Column::Vx, slot, velocity);
    entities.at(Column::Grounded, slot) = grounded ? 1 : 0;
}

Vec3 limitsOf(const Hull& hull, const Land& land, const Field& field)
{
    const Heightmap& map = land.heights();
    return {std::max((map.isEmpty() ? field.width / 2 : -map.minX()) - hull.radius, 0), 0,
            std::max((map.isEmpty() ? field.depth / 2 : -map.minZ()) - hull.radius, 0)};
}

int jumpSpeed(const Kind& kind)
{
    return launchSpeed(kind, kind.jump);
}

int launchSpeed(const Kind& kind, int height)
{
    const std::int64_t gravity = std::max(kind.gravity, 1);
    const auto apex = [&](std::int64_t speed) {
        const std::int64_t ticks = speed / gravity;
        return (ticks + 1) * speed - gravity * ticks * (ticks + 1) / 2;
    };
    std::int64_t low = 0;
    for (std::int64_t high = height; low < high;) {
        const std::int64_t middle = (low + high) / 2;
        if (apex(middle) >= height)
            high = middle;
        else
            low = middle + 1;
    }
    return static_cast<int>(low);
}

std::optional<int> steerWalker(Motion& walker, const Kind& kind, const SeatInput& input, int yaw, bool goesOnlySideways)
{
    static const KeySet run{"ShiftLeft", "ControlRight"};
    const std::optional<Push> push = pushOf(input, goesOnlySideways);
    walker.velocity.x = 0;
    walker.velocity.z = 0;
    if (!push)
        return std::nullopt;

    const int heading = yaw + push->turn;
    const std::int64_t speed
        = std::int64_t{kind.speed} * (input.isDown(run) ? kind.feel.run : 100) / 100 * push->strength / kFullTilt;
    walker.velocity.x = static_cast<int>(roundDiv(speed * sine(heading), kTrigOne));
    walker.velocity.z = static_cast<int>(roundDiv(speed * cosine(heading), kTrigOne));
    return heading;
}

void limitAcceleration(Motion& walker, const Kind& kind, const Vec3& before)
{
    if (kind.feel.accelerate <= 1)
        return;
    const std::int64_t most = std::max((kind.speed + kind.feel.accelerate - 1) / kind.feel.accelerate, 1);
    const std::int64_t change = groundDistance(before, walker.velocity);
    if (change <= most)
        return;
    for (const Axis axis : {&Vec3::x, &Vec3::z}) {
        const std::int64_t wanted = std::int64_t{walker.velocity.*axis} - before.*axis;
        walker.velocity.*axis = before.*axis + static_cast<int>(roundDiv(wanted * most, change));
    }
}

void slip(Motion& walker, const Vec3& before, Space& space)
{
    const bool goesOnAsItWas = before.x == walker.velocity.x && before.z == walker.velocity.z;
    if (goesOnAsItWas || !walker.grounded || !space.land().maySlip())
        return;
    std::optional<int> grip;
    for (const Block& block : space.blocksIn(walker.hull().sweep(walker.slot), walker.hull().levels())) {
        if (block.carries(walker.hull()))
            grip = std::max(grip.value_or(0), block.grip);
    }
    for (const Axis axis : {&Vec3::x, &Vec3::z}) {
        const std::int64_t slack = std::int64_t{before.*axis} - walker.velocity.*axis;
        // Rounding toward zero lets it come to a stop.
        walker.velocity.*axis += static_cast<int>(slack * (kFullGrip - grip.value_or(kFullGrip)) / kFullGrip);
    }
}

Bumps moveWalker(Motion& walker, const Kind& kind, Space& space, const Field& field)
{
    Vec3& velocity = walker.velocity;
    Hull hull = walker.hull();
    const Vec3 limits = limitsOf(hull, space.land(), field);
    const bool isOnFoot = walker.grounded && velocity.y <= 0;

    // The rules may have put it off the map or into something; it comes back by the shortest way.
    for (const Axis axis : {&Vec3::x, &Vec3::z})
        hull.feet.*axis += allowed(hull, axis, 0, limits, space);
    // One look covers both ways, unless the square between them is large.
    const bool isSlow = std::abs(velocity.x) <= kBlock && std::abs(velocity.z) <= kBlock;
    Levels levels = levelsOfMove(hull, velocity);
    const auto blocksAlong = [&](Axis axis) {
        return &space.blocksIn(
            isSlow ? hull.sweep(walker.slot, velocity.x, velocity.z)
                   : pathOf(hull, walker.slot, axis, allowed(hull, axis, velocity.*axis, limits, space)),
            levels);
    };
    const Blocks* blocks = blocksAlong(&Vec3::x);
    if (blocks->blocking(hull)) {
        const auto isInIt = [&](const Block& block) { return block.area.slot != kNoSlot && block.overlaps(hull); };
        if (std::any_of(blocks->begin(), blocks->end(), isInIt))
            stepOutOfThings(hull, walker.slot, space, limits);
        // The way out may be up, and of any length.
        levels.high = Levels().high;
        blocks = blocksAlong(&Vec3::x);
    }
    if (rise(hull, velocity.y, *blocks))
        velocity.y = std::min(velocity.y, 0);

    Bumps bumps;
    int walked = 0;
    for (const Axis axis : {&Vec3::x, &Vec3::z}) {
        if (velocity.*axis == 0)
            continue;
        if (axis == &Vec3::z && !isSlow)
            blocks = blocksAlong(axis);
        const int start = hull.feet.*axis;
        if (const Block* block = travel(hull, axis, allowed(hull, axis, velocity.*axis, limits, space), *blocks,
                                        isOnFoot ? Climbs::Steps : Climbs::Ramps))
            (axis == &Vec3::x ? bumps.alongX : bumps.alongZ) = block->area.slot;
        walked += std::abs(hull.feet.*axis - start);
        if (hull.feet.*axis - start != velocity.*axis)
            velocity.*axis = 0;
    }

    // It keeps its feet on the way down a ramp, however fast, but falls off a whole block.
    const int floor = blocks->roomAround(hull).floor;
    if (isOnFoot && hull.feet.y - floor <= std::clamp(walked, kStepHeight, kBlock - 1))
        hull.feet.y = floor;
    walker.position = hull.feet;
    walker.grounded = velocity.y <= 0 && hull.feet.y == floor;
    velocity.y = walker.grounded ? 0 : std::max(velocity.y - kind.gravity, std::min(velocity.y, -kTerminalSpeed));
    return bumps;
}

void shoveWalker(Motion& walker, const Vec3& step, int pusher, Space& space, const Field& field)
{
    Hull hull = walker.hull();
    const Vec3 limits = limitsOf(hull, space.land(), field);
    Levels levels = levelsOfMove(hull, step);
    const auto blocksAlong = [&](Axis axis, int length) -> const Blocks& {
        Blocks& blocks = space.blocksIn(pathOf(hull, walker.slot, axis, length), levels);
        blocks.removeIf([pusher](const Block& block) { return block.area.slot == pusher; });
        return blocks;
    };
    const Blocks* around = &blocksAlong(&Vec3::x, 0);
    if (around->blocking(hull)) {
        levels.high = Levels().high;
        around = &blocksAlong(&Vec3::x, 0);
    }
    rise(hull, step.y, *around);
    for (const Axis axis : {&Vec3::x, &Vec3::z}) {
        if (const int length = allowed(hull, axis, step.*axis, limits, space); length != 0)
            travel(hull, axis, length, blocksAlong(axis, length), Climbs::Ramps);
    }
    walker.position = hull.feet;
}

int stepOutInFront(Motion& walker, const Entities& entities, int thing, Space& space, const Field& field)
{
    const Hull hull = walker.hull();
    if (!overlapsSolid(entities, thing, hull) || levelsOfSolid(entities, thing).high <= hull.feet.y + kBlock)
        return 0;
    const Vec3 limits = limitsOf(hull, space.land(), field);
    for (const int turn : {0, 180, 90, 270}) {
        const int bearing = wrap(std::int64_t{entities.at(Column::Facing, thing)} + turn, kFullTurn);
        Hull there = hull;
        for (int distance = kStepOutFineness; overlapsSolid(entities, thing, there); distance += kStepOutFineness) {
            const Vec3 step = stepToward(bearing, distance);
            there.feet = {hull.feet.x + step.x, hull.feet.y, hull.feet.z + step.z};
        }
        const int floor = space.blocksAround(there, walker.slot).roomAround(there).floor;
        if (isWithinLimits(there.feet, limits) && floor <= hull.feet.y + kStepHeight && floor >= hull.feet.y - kBlock) {
            walker.position = {there.feet.x, std::max(floor, hull.feet.y), there.feet.z};
            return turn;
        }
    }
    return 0;
}

void moveBouncer(Motion& bouncer, Space& space, const Field& field)
{
    Vec3& position = bouncer.position;
    Vec3& velocity = bouncer.velocity;
    const int radius = std::max(bouncer.radius, 1);
    // A flat game's ball is at y = 0, and the ground is not in its way.
    const auto hullNow = [&] {
        const int bottom = position.y - radius;
        return Hull{{position.x, space.land().mayDip() && position.y < 0 ? bottom : std::max(bottom, 0), position.z},
                    radius,
                    2 * radius};
    };
    const auto farthest = [&](Axis axis, int length) {
        Hull hull = hullNow();
        Blocks& blocks = space.blocksIn(pathOf(hull, bouncer.slot, axis, length));
        blocks.removeIf([&](const Block& block) { return block.overlaps(hull); });
        travel(hull, axis, length, blocks, Climbs::Nothing);
        return hull.feet.*axis;
    };

    // An axis with no speed is left alone, so that such a ball can stay there.
    for (const Axis axis : {&Vec3::x, &Vec3::z}) {
        if (velocity.*axis == 0)
            continue;
        const int reach = std::max((axis == &Vec3::x ? field.width : field.depth) / 2 - radius, 0);
        position.*axis = std::clamp(position.*axis, -reach, reach);
        const int speed = std::abs(velocity.*axis);
        reflectBetween(position.*axis, velocity.*axis, std::max(farthest(axis, -speed), -reach),
                       std::min(farthest(axis, speed), reach));
    }
    if (velocity.y == 0)
        return;
    const Hull middle{position, radius, 1};
    const Room room = space.blocksAround(middle, bouncer.slot).roomAround(middle);
    reflectBetween(position.y, velocity.y, std::max(room.floor, -kMaxSpeed) + radius,
                   std::min(room.ceiling, field.height) - radius);
}

void moveGhost(Motion& ghost)
{
    for (const Axis axis : {&Vec3::x, &Vec3::y, &Vec3::z})
        ghost.position.*axis = std::clamp(ghost.position.*axis + ghost.velocity.*axis, -kMaxCoordinate, kMaxCoordinate);
}

} // namespace tsumiki::core
