#include "Bodies.h"

#include "IntegerMath.h"

#include <algorithm>
#include <cstdlib>

namespace tsumiki::core {
namespace {

constexpr int kTerminalSpeed = 3 * kBlock;

using Axis = int Vec3::*;

/// How far a box whose underside is at `bottom` gets along `axis` before a block stops it.
int freeTravel(const Heightmap& map, const Vec3& centre, int radius, int bottom, Axis axis, int wanted)
{
    const bool alongX = axis == &Vec3::x;
    const CellRect under = map.footprint(centre.x, centre.z, radius);
    const int edge = alongX ? map.minX() : map.minZ();
    const int count = alongX ? map.width() : map.depth();
    const int first = alongX ? under.column : under.row;
    const int end = alongX ? under.endColumn() : under.endRow();
    const int step = wanted > 0 ? 1 : -1;

    for (int line = step > 0 ? std::max(end, 0) : std::min(first, count) - 1; line >= 0 && line < count; line += step) {
        const int gap = step > 0 ? edge + line * kBlock - (centre.*axis + radius)
                                 : centre.*axis - radius - (edge + (line + 1) * kBlock);
        if (gap >= std::abs(wanted))
            break;
        const CellRect cells
            = alongX ? CellRect{line, under.row, 1, under.depth} : CellRect{under.column, line, under.width, 1};
        if (map.tallest(cells) * kBlock > std::max(bottom, 0))
            return gap * step;
    }
    return wanted;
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

int jumpSpeed(const Kind& kind)
{
    const std::int64_t gravity = std::max(kind.gravity, 1);
    const auto apex = [&](std::int64_t speed) {
        const std::int64_t ticks = speed / gravity;
        return (ticks + 1) * speed - gravity * ticks * (ticks + 1) / 2;
    };
    std::int64_t low = 0;
    for (std::int64_t high = kind.jump; low < high;) {
        const std::int64_t middle = (low + high) / 2;
        if (apex(middle) >= kind.jump)
            high = middle;
        else
            low = middle + 1;
    }
    return static_cast<int>(low);
}

std::optional<int> steerWalker(Motion& walker, const Kind& kind, const SeatInput& input, int yaw)
{
    using Pair = std::array<Key, 2>;
    const auto named = [](const char* letter, const char* arrow) { return Pair{*keyNamed(letter), *keyNamed(arrow)}; };
    static const std::array<Pair, 4> ways{named("KeyW", "ArrowUp"), named("KeyS", "ArrowDown"),
                                          named("KeyA", "ArrowLeft"), named("KeyD", "ArrowRight")};
    static const Key jump = *keyNamed("Space");
    const auto held = [&](int way) { return input.isDown(ways[way][0]) || input.isDown(ways[way][1]) ? 1 : 0; };
    const int forward = held(0) - held(1);
    const int left = held(2) - held(3);

    if (walker.grounded && input.isDown(jump))
        walker.velocity.y = jumpSpeed(kind);
    walker.velocity.x = 0;
    walker.velocity.z = 0;
    if (forward == 0 && left == 0)
        return std::nullopt;

    constexpr int eighth = kMilliDegreesPerTurn / 8;
    const int heading = yaw + eighth * (left == 0 ? 2 - 2 * forward : left * (2 - forward));
    walker.velocity.x = static_cast<int>(roundDiv(kind.speed * sine(heading), kTrigOne));
    walker.velocity.z = static_cast<int>(roundDiv(kind.speed * cosine(heading), kTrigOne));
    return heading;
}

void moveWalker(Motion& walker, const Kind& kind, const Heightmap& map, const Field& field)
{
    Vec3& position = walker.position;
    Vec3& velocity = walker.velocity;
    const int radius = std::max(walker.radius, 1);
    const Vec3 reach{std::max((map.isEmpty() ? field.width / 2 : -map.minX()) - radius, 0), 0,
                     std::max((map.isEmpty() ? field.depth / 2 : -map.minZ()) - radius, 0)};

    // The rules may have put it off the map or into a block; it comes back by the shortest way, and up.
    for (const Axis axis : {&Vec3::x, &Vec3::z})
        position.*axis = std::clamp(position.*axis, -(reach.*axis), reach.*axis);
    position.y = std::clamp(position.y + velocity.y, map.floorUnder(position.x, position.z, radius), kMaxCoordinate);

    for (const Axis axis : {&Vec3::x, &Vec3::z}) {
        const int wanted = std::clamp(position.*axis + velocity.*axis, -(reach.*axis), reach.*axis) - position.*axis;
        const int travelled = freeTravel(map, position, radius, position.y, axis, wanted);
        position.*axis += travelled;
        if (travelled != velocity.*axis)
            velocity.*axis = 0;
    }

    walker.grounded = velocity.y <= 0 && position.y == map.floorUnder(position.x, position.z, radius);
    velocity.y = walker.grounded ? 0 : std::max(velocity.y - kind.gravity, std::min(velocity.y, -kTerminalSpeed));
}

void moveBouncer(Motion& bouncer, const Heightmap& map, const Field& field)
{
    Vec3& position = bouncer.position;
    Vec3& velocity = bouncer.velocity;
    const int radius = std::max(bouncer.radius, 1);

    // An axis with no speed is left alone, so that a flat game's ball can stay at y = 0.
    for (const Axis axis : {&Vec3::x, &Vec3::z}) {
        if (velocity.*axis == 0)
            continue;
        const int reach = std::max((axis == &Vec3::x ? field.width : field.depth) / 2 - radius, 0);
        position.*axis = std::clamp(position.*axis, -reach, reach);
        const int speed = std::abs(velocity.*axis);
        const int low = position.*axis + freeTravel(map, position, radius, position.y - radius, axis, -speed);
        const int high = position.*axis + freeTravel(map, position, radius, position.y - radius, axis, speed);
        reflectBetween(position.*axis, velocity.*axis, std::max(low, -reach), std::min(high, reach));
    }
    if (velocity.y != 0)
        reflectBetween(position.y, velocity.y, map.floorUnder(position.x, position.z, radius) + radius,
                       field.height - radius);
}

void moveGhost(Motion& ghost)
{
    for (const Axis axis : {&Vec3::x, &Vec3::y, &Vec3::z})
        ghost.position.*axis = std::clamp(ghost.position.*axis + ghost.velocity.*axis, -kMaxCoordinate, kMaxCoordinate);
}

} // namespace tsumiki::core
