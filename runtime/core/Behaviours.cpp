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

/// The level that it would stand on after `step`, were it `radius` wide. Whatever is in its way there counts as a
/// floor.
int levelAfter(const Motion& motion, const Vec3& step, int radius, const Kind& kind, const Blocks& blocks)
{
    Hull hull = motion.hull();
    hull.feet
        = {hull.feet.x + step.x, hull.feet.y - (kind.body == Body::Walker ? 0 : hull.height / 2), hull.feet.z + step.z};
    hull.radius = radius;
    return blocks.roomAround(hull).floor;
}

/// Whether the next step stays inside the field, with no wall and no drop in front.
bool isClear(const Motion& motion, const Vec3& step, const Kind& kind, Space& space, const Field& field)
{
    const Vec3& at = motion.position;
    const int radius = std::max(motion.radius, 1);
    const auto leaves = [&](int place, int move, int side) {
        return std::abs(place + move) > std::max(side / 2 - radius, std::abs(place));
    };
    if (leaves(at.x, step.x, field.width) || leaves(at.z, step.z, field.depth))
        return false;
    const Blocks& blocks = space.blocksIn(motion.hull().sweep(motion.slot, step.x, step.z));
    const auto riseFor = [&](int width) {
        return levelAfter(motion, step, width, kind, blocks) - levelAfter(motion, {}, width, kind, blocks);
    };
    const int stride = kind.body == Body::Walker ? kStepHeight : 0;
    return std::abs(riseFor(radius)) <= stride && riseFor(1) >= -stride;
}

Vec3 chaseStep(Motion& motion, Course& course, const Kind& kind, Space& space, std::span<const Vec3> players)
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
    const Blocks& blocks = space.blocksIn(motion.hull().sweep(motion.slot, step.x, step.z));
    const int climb = levelAfter(motion, step, motion.hull().radius, kind, blocks) - motion.position.y;
    if (motion.grounded && climb > kStepHeight && climb <= kind.jump)
        motion.velocity.y = jumpSpeed(kind);
    return step;
}

Vec3 roamStep(const Motion& motion, Course& course, const Kind& kind, Space& space, const Field& field, Random& random)
{
    const bool wanders = kind.behaviour == Behaviour::Wander;
    Vec3 step = stepToward(course.facing, kind.speed);
    if (course.travelled >= kind.range || !isClear(motion, step, kind, space, field)) {
        course.facing = wanders ? random.below(8) * 45 : wrap(course.facing + kFullTurn / 2, kFullTurn);
        // A wanderer's legs differ in length.
        course.travelled = wanders ? random.below(kind.range * 3 / 4 + 1) : 0;
        step = stepToward(course.facing, kind.speed);
        if (!isClear(motion, step, kind, space, field))
            return {};
    }
    course.travelled += kind.speed;
    return step;
}

} // namespace

void steerBehaviour(Motion& motion, Course& course, const Kind& kind, Space& space, const Field& field,
                    std::span<const Vec3> players, Random& random)
{
    const Vec3 step = kind.behaviour == Behaviour::Chase ? chaseStep(motion, course, kind, space, players)
                                                         : roamStep(motion, course, kind, space, field, random);
    motion.velocity.x = step.x;
    motion.velocity.z = step.z;
}

std::vector<Vec3> stopsOf(const Thing& thing, const Hull& hull, const Land& land)
{
    const Spot& start = thing.spot;
    std::vector<Vec3> stops{
        {start.x, start.y ? *start.y : restingLevel(land, hull.at({start.x, 0, start.z})), start.z}};
    for (const Spot& point : thing.route)
        stops.push_back({point.x, point.y.value_or(stops.back().y), point.z});
    return stops;
}

void steerAlong(Motion& motion, Course& course, const Kind& kind, std::span<const Vec3> stops)
{
    const bool walks = kind.body == Body::Walker;
    const auto legs = static_cast<int>(2 * (stops.size() - 1));
    const auto wayOfLeg = [&] {
        const int next = legs == 0 ? 0 : (course.travelled + 1) % legs;
        const Vec3& goal = stops[std::min(next, legs - next)];
        const Vec3& at = motion.position;
        return std::array<std::int64_t, 3>{std::int64_t{goal.x} - at.x,
                                           walks ? 0 : std::int64_t{goal.y} + motion.height / 2 - at.y,
                                           std::int64_t{goal.z} - at.z};
    };
    if (legs > 0 && wayOfLeg() == std::array<std::int64_t, 3>{})
        course.travelled = (course.travelled + 1) % legs;

    const auto [x, y, z] = wayOfLeg();
    const std::int64_t distance = std::max<std::int64_t>(squareRoot(Int128{x} * x + Int128{y} * y + Int128{z} * z), 1);
    const auto part = [&](std::int64_t length) {
        return static_cast<int>(distance <= kind.speed ? length : roundDiv(length * kind.speed, distance));
    };
    motion.velocity = {part(x), walks ? motion.velocity.y : part(y), part(z)};
    // A lift that turned would sweep its riders off.
    if ((x != 0 || z != 0) && (walks || !kind.isSolid()))
        course.facing = bearingOf(x, z);
}

} // namespace tsumiki::core
