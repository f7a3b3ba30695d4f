#include "Behaviours.h"

#include "IntegerMath.h"

#include <algorithm>
#include <cstdlib>

namespace tsumiki::core {

namespace {

constexpr int kFullTurn = 360;

Vec3 stepToward(int facing, int speed)
{
    const int angle = wrap(facing, kFullTurn) * 1000;
    return {static_cast<int>(roundDiv(speed * sine(angle), kTrigOne)), 0,
            static_cast<int>(roundDiv(speed * cosine(angle), kTrigOne))};
}

/// In whole degrees, as `facing` counts them.
int bearingOf(std::int64_t x, std::int64_t z)
{
    int low = 0;
    for (int high = kFullTurn / 2; low < high;) {
        const int middle = (low + high) / 2;
        const int edge = middle * 1000 + 500;
        if (std::abs(x) * cosine(edge) > z * sine(edge))
            low = middle + 1;
        else
            high = middle;
    }
    return x < 0 ? wrap(-low, kFullTurn) : low;
}

/// Whether the next step stays inside the field, with no wall and no drop in front.
bool isClear(const Motion& motion, const Vec3& step, const Heightmap& map, const Field& field)
{
    const Vec3& at = motion.position;
    const int radius = std::max(motion.radius, 1);
    const int level = map.floorUnder(at.x, at.z, radius);
    const auto leaves = [&](int place, int move, int side) {
        return std::abs(place + move) > std::max(side / 2 - radius, std::abs(place));
    };
    return !leaves(at.x, step.x, field.width) && !leaves(at.z, step.z, field.depth)
        && map.floorUnder(at.x + step.x, at.z + step.z, radius) == level
        && map.floorUnder(at.x + step.x, at.z + step.z, 1) >= map.floorUnder(at.x, at.z, 1);
}

Vec3 chaseStep(Motion& motion, Course& course, const Kind& kind, const Heightmap& map, std::span<const Vec3> players)
{
    const auto distanceTo = [&](const Vec3& player) {
        const Int128 x = Int128{player.x} - motion.position.x;
        const Int128 z = Int128{player.z} - motion.position.z;
        return squareRoot(x * x + z * z);
    };
    const auto nearest = std::min_element(players.begin(), players.end(),
                                          [&](const Vec3& a, const Vec3& b) { return distanceTo(a) < distanceTo(b); });
    if (nearest == players.end() || distanceTo(*nearest) > kind.range || distanceTo(*nearest) == 0)
        return {};
    course.facing
        = bearingOf(std::int64_t{nearest->x} - motion.position.x, std::int64_t{nearest->z} - motion.position.z);
    const Vec3 step
        = stepToward(course.facing, static_cast<int>(std::min<std::int64_t>(kind.speed, distanceTo(*nearest))));
    const int ahead
        = map.floorUnder(motion.position.x + step.x, motion.position.z + step.z, std::max(motion.radius, 1));
    if (motion.grounded && ahead > motion.position.y && ahead <= motion.position.y + kind.jump)
        motion.velocity.y = jumpSpeed(kind);
    return step;
}

Vec3 roamStep(const Motion& motion, Course& course, const Kind& kind, const Heightmap& map, const Field& field,
              Random& random)
{
    const bool wanders = kind.behaviour == Behaviour::Wander;
    if (course.travelled >= kind.range || !isClear(motion, stepToward(course.facing, kind.speed), map, field)) {
        course.facing = wanders ? random.below(8) * 45 : wrap(course.facing + kFullTurn / 2, kFullTurn);
        // A wanderer's legs differ in length.
        course.travelled = wanders ? random.below(kind.range * 3 / 4 + 1) : 0;
    }
    const Vec3 step = stepToward(course.facing, kind.speed);
    if (!isClear(motion, step, map, field))
        return {};
    course.travelled += kind.speed;
    return step;
}

} // namespace

void steerBehaviour(Motion& motion, Course& course, const Kind& kind, const Heightmap& map, const Field& field,
                    std::span<const Vec3> players, Random& random)
{
    const Vec3 step = kind.behaviour == Behaviour::Chase ? chaseStep(motion, course, kind, map, players)
                                                         : roamStep(motion, course, kind, map, field, random);
    motion.velocity.x = step.x;
    motion.velocity.z = step.z;
}

} // namespace tsumiki::core
