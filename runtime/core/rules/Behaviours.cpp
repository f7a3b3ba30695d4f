#include "core/rules/Behaviours.h"

#include "core/base/Bearings.h"
#include "core/base/IntegerMath.h"
#include "core/physics/Wayfinding.h"

#include <algorithm>
#include <cstdlib>

namespace tsumiki::core {

namespace {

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

/// All that tell whether `step` leads up, down or along the level.
const Blocks& blocksOfStep(const Motion& motion, const Vec3& step, const Kind& kind, Space& space)
{
    const Sweep area = motion.hull().sweep(motion.slot, step.x, step.z);
    // No further down than its floor, since there may be a tall stack under that.
    for (int depth = 4 * kBlock; depth < kMaxSpeed; depth *= 8) {
        const Levels levels = motion.hull().levels(motion.height + depth);
        if (const Blocks& blocks = space.blocksIn(area, levels);
            levelAfter(motion, {}, 1, kind, blocks) > levels.low + kBlock)
            return blocks;
    }
    return space.blocksIn(area);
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
    const Blocks& blocks = blocksOfStep(motion, step, kind, space);
    const auto riseFor = [&](int width) {
        return levelAfter(motion, step, width, kind, blocks) - levelAfter(motion, {}, width, kind, blocks);
    };
    const int stride = kind.body == Body::Walker ? kStepHeight : 0;
    return std::abs(riseFor(radius)) <= stride && riseFor(1) >= -stride;
}

/// Where a chaser heads for on its way to `prey`. Its course keeps that cell's number, or 0 for the prey itself.
Vec3 nextStop(const Motion& motion, Course& course, const Kind& kind, Space& space, const Vec3& prey, int tick)
{
    constexpr int ticksAPlan = 8;
    const Heightmap& map = space.land().heights();
    if (!kind.findsWay || kind.body != Body::Walker || map.isEmpty())
        return prey;
    const auto stop = [&] {
        const Cell cell{(course.travelled - 1) % map.width(), (course.travelled - 1) / map.width()};
        return course.travelled > 0 && map.bounds().contains(cell) ? map.topOf(cell) : prey;
    };
    // Chasers take turns at planning.
    if (motion.grounded && ((tick + motion.slot) % ticksAPlan == 0 || groundDistance(motion.position, stop()) == 0)) {
        const std::optional<Cell> cell = detourToward(prey, motion, kind, space);
        course.travelled = cell ? cell->row * map.width() + cell->column + 1 : 0;
    }
    return stop();
}

Vec3 chaseStep(Motion& motion, Course& course, const Kind& kind, Space& space, const ChaseTarget& target)
{
    const auto distanceTo = [&](const Vec3& place) { return groundDistance(motion.position, place); };
    const auto nearest = std::min_element(target.players.begin(), target.players.end(),
                                          [&](const Vec3& a, const Vec3& b) { return distanceTo(a) < distanceTo(b); });
    if (nearest == target.players.end() || distanceTo(*nearest) > kind.range || distanceTo(*nearest) == 0)
        return {};
    const Vec3 goal = nextStop(motion, course, kind, space, *nearest, target.tick);
    course.facing = bearingBetween(motion.position, goal);
    const Vec3 step = stepToward(course.facing, static_cast<int>(std::min<std::int64_t>(kind.speed, distanceTo(goal))));
    const Blocks& blocks
        = space.blocksIn(motion.hull().sweep(motion.slot, step.x, step.z), motion.hull().levels(motion.height));
    const int climb = levelAfter(motion, step, motion.hull().radius, kind, blocks) - motion.position.y;
    if (motion.grounded && climb > kStepHeight && climb <= kind.jump)
        motion.velocity.y = jumpSpeed(kind);
    return step;
}

/// Once a tick, while it is at an end of its way. Returns false once it has waited there long enough.
bool waitsAtEnd(Course& course, const Kind& kind)
{
    course.paused = course.paused > 0 ? course.paused - 1 : kind.pause;
    return course.paused > 0;
}

Vec3 roamStep(const Motion& motion, Course& course, const Kind& kind, Space& space, const Field& field, Random& random)
{
    const bool wanders = kind.behaviour == Behaviour::Wander;
    Vec3 step = stepToward(course.facing, kind.speed);
    if (course.paused > 0 || course.travelled >= kind.range || !isClear(motion, step, kind, space, field)) {
        if (waitsAtEnd(course, kind))
            return {};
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
                    const ChaseTarget& target, Random& random)
{
    const Vec3 step = kind.behaviour == Behaviour::Chase ? chaseStep(motion, course, kind, space, target)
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
    if (legs > 0 && (course.paused > 0 || wayOfLeg() == std::array<std::int64_t, 3>{})) {
        const bool isAtEnd = course.paused > 0 || (course.travelled + 1) % (legs / 2) == 0;
        if (isAtEnd && waitsAtEnd(course, kind)) {
            motion.velocity = {0, walks ? motion.velocity.y : 0, 0};
            return;
        }
        course.travelled = (course.travelled + 1) % legs;
    }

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

void turnBack(Course& course, std::span<const Vec3> stops)
{
    if (const auto legs = static_cast<int>(2 * (stops.size() - 1)); legs > 0)
        course.travelled = legs - 1 - course.travelled % legs;
}

} // namespace tsumiki::core
