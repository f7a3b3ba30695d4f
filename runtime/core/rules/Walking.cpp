#include "core/rules/Walking.h"

#include "core/base/Bearings.h"
#include "core/base/IntegerMath.h"
#include "core/physics/Nearness.h"
#include "core/rules/Following.h"
#include "core/rules/Stats.h"
#include "core/rules/Things.h"

#include <algorithm>

namespace tsumiki::core {
namespace {

/// Time enough for a jump or a fall.
constexpr int kLongestStuck = 3 * kTicksPerSecond / 2;
constexpr int kMostPlans = 4;
constexpr std::size_t kMostBystanders = 64;
/// Of a search, for each action that it counts as.
constexpr int kPlacesAnAction = 40;

bool isHeavy(const Kind& kind)
{
    return kind.body == Body::Walker || kind.body == Body::Rigid;
}

/// Whether a walk stops beside it, rather than on it.
bool takesUpRoom(const Entities& entities, int slot)
{
    const Kind& kind = entities.kindOf(slot);
    return kind.body == Body::Walker || entities.isPlayed(slot)
        || (kind.isSolid() && statureOf(entities, slot) > kStepHeight);
}

/// For two people of the usual size, that is a block apart.
bool isBeside(const Entities& entities, const Hull& hull, int other)
{
    return gapTo(entities, other, hull, hull.radius * 3 / 2 + kBlock / 4).has_value();
}

/// Whoever takes up the room at `place`: `other`, or a solid thing that stands there too.
std::optional<int> occupantOf(World& world, int slot, const Vec3& place, std::optional<int> other)
{
    if (other && takesUpRoom(world.entities, *other))
        return other;
    const Hull there{{place.x, place.y + kStepHeight, place.z}};
    Space space = world.space();
    const Block* block = space.blocksAround(there, slot).blocking(there);
    return block && block->area.slot != kNoSlot ? std::optional(block->area.slot) : std::nullopt;
}

/// The people who stand about and are not solid.
Blocks bystandersOf(const World& world, int slot)
{
    const Entities& entities = world.entities;
    const Hull own = hullOf(entities, slot);
    Blocks blocks;
    entities.forEach([&](int other) {
        const Kind& kind = entities.kindOf(other);
        if (kind.body != Body::Walker || kind.isSolid() || kind.behaviour != Behaviour::None
            || entities.at(Column::Passable, other) != 0 || blocks.size() == kMostBystanders)
            return;
        const Hull hull = hullOf(entities, other);
        if (const Block block{hull.sweep(other), hull.feet.y, hull.head()}; !block.overlaps(own))
            blocks.add(block);
    });
    return blocks;
}

/// Whether `hull` is neither in the ground nor over it.
bool isOnGround(const Hull& hull, int slot, Space& space)
{
    const Hull middle{hull.feet, 1, hull.height};
    return std::abs(space.blocksAround(middle, slot).roomAround(middle).floor - hull.feet.y)
        <= kStepHeight + hull.radius;
}

/// A ghost does, unless it is on the ground and has somewhere on the ground to go.
bool fliesTo(World& world, int slot, const Vec3& place)
{
    if (isHeavy(world.entities.kindOf(slot)))
        return false;
    const Hull hull = outlineOf(world.entities, slot);
    Space space = world.space();
    Space land(world.land());
    return !isOnGround(hull, slot, space)
        || !(isOnGround(hull.at(place), slot, land) || isOnGround(hull.at(place), slot, space));
}

int paceOf(const World& world, int slot)
{
    const int speed = PresentKind(world, slot).get().speed;
    return speed > 0 ? speed : Kind().speed;
}

/// Of the entity that the walk is to, while that is there.
std::optional<int> slotAt(const Destination& destination, const Entities& entities)
{
    return destination.id != 0 && entities.holds(destination.slot, destination.id) ? std::optional(destination.slot)
                                                                                   : std::nullopt;
}

/// Returns whether there is a way.
bool planWalk(World& world, int slot, Walk& walk)
{
    const std::optional<int> other = slotAt(walk.destination, world.entities);
    if (other)
        walk.destination.place = basePointOf(world.entities, *other);
    Path path = pathTo(world, slot, walk.destination.place, other);
    world.queue.effort += path.placesSearched / kPlacesAnAction;
    walk = {.id = walk.id,
            .destination = walk.destination,
            .voice = walk.voice,
            .flies = fliesTo(world, slot, walk.destination.place),
            .plans = walk.plans + 1,
            .waypoints = std::move(path.waypoints)};
    // From now on, in case it is hidden or its map is left on the way.
    if (!walk.waypoints.empty())
        rememberPlace(world, slot, walk.waypoints.back().place);
    return path.isFound;
}

/// Ends a walk that has no way to go.
void putThere(World& world, int slot, Destination destination)
{
    Entities& entities = world.entities;
    const std::optional<int> occupant = occupantOf(world, slot, destination.place, slotAt(destination, entities));
    const bool isPerson = occupant && entities.kindOf(*occupant).body == Body::Walker;
    const Vec3 place = isPerson ? placeBeside(world, slot, *occupant, 0) : destination.place;
    bring(world, slot, place, occupant ? entities.at(Column::Thing, *occupant) : kMapItself);
    endWalk(world, slot);
}

bool isAt(const Entities& entities, int slot, const Vec3& place, bool flies)
{
    const Body body = entities.kindOf(slot).body;
    const Vec3 base = basePointOf(entities, slot);
    if (body == Body::Rigid)
        return groundDistance(base, place) <= kBlock / 5;
    if (base.x != place.x || base.z != place.z)
        return false;
    if (body == Body::Walker)
        return entities.at(Column::Grounded, slot) != 0 && std::abs(base.y - place.y) < kBlock;
    return base.y == place.y || (!flies && entities.at(Column::Vy, slot) == 0);
}

/// Whether a walker's next step toward a place higher up would be into a wall or off an edge.
bool isAtTakeOff(World& world, int slot, const Vec3& place)
{
    const Hull hull = hullOf(world.entities, slot);
    const Vec3 step = world.entities.vector(Column::Vx, slot);
    Space space = world.space();
    return place.y > hull.feet.y + kStepHeight
        && !walkedStraight(hull, slot, {hull.feet.x + step.x, 0, hull.feet.z + step.z}, space, world.field);
}

void keepToGround(World& world, int slot)
{
    Entities& entities = world.entities;
    Hull next = outlineOf(entities, slot);
    next.feet.x += entities.at(Column::Vx, slot);
    next.feet.z += entities.at(Column::Vz, slot);
    Space space = world.space();
    Blocks& blocks = space.blocksAround(next, slot);
    // It passes through whatever thing has come into its way.
    blocks.removeIf(
        [&](const Block& block) { return block.area.slot != kNoSlot && block.top > next.feet.y + kStepHeight; });
    const int floor = blocks.roomAround(next).floor;
    entities.at(Column::Vy, slot) = floor == -kEndless ? 0 : std::clamp(floor - next.feet.y, -kStepHeight, kStepHeight);
}

void takeStride(World& world, int slot, Walk& walk)
{
    Entities& entities = world.entities;
    const Kind& kind = entities.kindOf(slot);
    const Vec3 base = basePointOf(entities, slot);
    const auto [next, needsJump] = walk.waypoints.front();
    const auto distance = static_cast<int>(std::min<std::int64_t>(
        groundDistance(base, next) + (walk.flies ? std::abs(std::int64_t{next.y} - base.y) : 0), kMaxCoordinate));
    walk.ticksStuck = distance < walk.nearest ? 0 : walk.ticksStuck + 1;
    walk.nearest = std::min(walk.nearest, distance);

    headFor(entities, slot, {next.x, walk.flies ? next.y : base.y, next.z}, paceOf(world, slot));
    if (!isHeavy(kind) && !walk.flies)
        keepToGround(world, slot);
    if (needsJump && entities.at(Column::Grounded, slot) != 0
        && (walk.ticksStuck > 0 || isAtTakeOff(world, slot, next)))
        entities.at(Column::Vy, slot) = jumpSpeed(PresentKind(world, slot).get());
}

enum class WalkState { UnderWay, Arrived, Failed };

WalkState steerWalk(World& world, int slot, Walk& walk)
{
    const Entities& entities = world.entities;
    const std::optional<int> other = slotAt(walk.destination, entities);
    const bool isInAir = entities.kindOf(slot).body == Body::Walker && entities.at(Column::Grounded, slot) == 0;
    if (other && !isInAir && takesUpRoom(entities, *other) && isBeside(entities, outlineOf(entities, slot), *other))
        return WalkState::Arrived;

    while (!walk.waypoints.empty() && isAt(entities, slot, walk.waypoints.front().place, walk.flies)) {
        walk.waypoints.erase(walk.waypoints.begin());
        walk.nearest = kMaxCoordinate;
    }
    const bool hasMovedOn = walk.waypoints.empty() && other && walk.plans < kMostPlans
        && groundDistance(basePointOf(entities, *other), walk.destination.place) > kBlock / 2;
    if ((walk.ticksStuck > kLongestStuck || hasMovedOn) && (walk.plans >= kMostPlans || !planWalk(world, slot, walk)))
        return WalkState::Failed;
    if (walk.waypoints.empty())
        return WalkState::Arrived;
    takeStride(world, slot, walk);
    return WalkState::UnderWay;
}

Run* runWaitingFor(World& world, const Walk& walk)
{
    std::vector<Run>& runs = world.events.runs;
    const auto found = std::find_if(runs.begin(), runs.end(), [&](const Run& run) {
        return walk.voice != 0 && run.voice == walk.voice && run.state == Run::State::Waiting;
    });
    return found == runs.end() ? nullptr : &*found;
}

/// `run` is null where none waits for it.
void warnOfWalk(const Blueprint& game, const Run* run, Observer& observer)
{
    const Step* step = run ? lastStepOf(game, *run) : nullptr;
    observer.warned(Warning::CannotGetThere, step ? eventAt(game, *run->map, run->frame.event)->owner : Name(),
                    step ? step->path : Name());
}

} // namespace

Path pathTo(World& world, int slot, const Vec3& place, std::optional<int> other)
{
    if (fliesTo(world, slot, place))
        return {.isFound = true, .waypoints = {{place}}};
    const Entities& entities = world.entities;
    const Kind& kind = entities.kindOf(slot);
    PathRequest request{.hull = outlineOf(entities, slot),
                        .slot = slot,
                        .jump = kind.body == Body::Rigid ? 0 : PresentKind(world, slot).get().jump,
                        .goal = place,
                        .bystanders = bystandersOf(world, slot)};
    if (const std::optional<int> occupant = occupantOf(world, slot, place, other))
        request.isNearEnough = [&entities, occupant](const Hull& hull) { return isBeside(entities, hull, *occupant); };
    else if (other && entities.isSolid(*other))
        request.goal.y += statureOf(entities, *other);
    Space space = world.space();
    return findPath(request, space, world.field);
}

bool beginWalk(World& world, int slot, const Destination& destination, int voice)
{
    Entities& entities = world.entities;
    Walk& walk = world.walks.bySlot[slot];
    walk = {.id = entities.at(Column::Id, slot), .destination = destination, .voice = voice};
    notePassable(world, slot);
    halt(entities, slot);
    if (planWalk(world, slot, walk))
        return true;
    putThere(world, slot, destination);
    return false;
}

void endWalk(World& world, int slot)
{
    if (!world.walks.has(world.entities, slot))
        return;
    world.walks.bySlot.erase(slot);
    halt(world.entities, slot);
    notePassable(world, slot);
    rememberPlace(world, slot, basePointOf(world.entities, slot));
    rememberFacing(world, slot);
}

void steerWalks(World& world, Observer& observer)
{
    std::map<int, Walk>& walks = world.walks.bySlot;
    std::erase_if(walks, [&](const auto& each) { return !world.entities.holds(each.first, each.second.id); });
    for (auto each = walks.begin(); each != walks.end();) {
        const int slot = each->first;
        Walk& walk = (each++)->second;
        Run* run = runWaitingFor(world, walk);
        const WalkState state = steerWalk(world, slot, walk);
        if (state == WalkState::Arrived) {
            endWalk(world, slot);
        } else if (state == WalkState::Failed) {
            warnOfWalk(world.blueprint(), run, observer);
            putThere(world, slot, walk.destination);
        } else if (run) {
            // A run is held for a tick at a time, so it goes on however the walk comes to an end.
            run->waitLeft = 2;
        }
    }
}

Vec3 placeBeside(World& world, int slot, int other, int turn)
{
    const Entities& entities = world.entities;
    const Hull hull = hullOf(entities, slot).at(basePointOf(entities, other));
    Space space = world.space();
    for (const int aside : {0, kFullTurn / 4, -kFullTurn / 4}) {
        const Vec3 step = stepToward(wrap(entities.at(Column::Facing, other), kFullTurn) + turn + aside, kBlock);
        const Vec3 wanted{hull.feet.x + step.x, 0, hull.feet.z + step.z};
        if (const std::optional<Hull> there = walkedStraight(hull, slot, wanted, space, world.field))
            return there->feet;
    }
    return hull.feet;
}

void notePassable(World& world, int slot)
{
    Entities& entities = world.entities;
    // Two who were solid would never get past each other. A lift that is sent somewhere still carries.
    const bool isSent = world.walks.has(entities, slot) && entities.kindOf(slot).body == Body::Walker;
    entities.at(Column::Passable, slot) = isSent || isCompanion(world, slot) ? 1 : 0;
}

void headFor(Entities& entities, int slot, const Vec3& place, int speed)
{
    const Vec3 base = basePointOf(entities, slot);
    const bool falls = isHeavy(entities.kindOf(slot));
    const std::int64_t x = std::int64_t{place.x} - base.x;
    const std::int64_t y = falls ? 0 : std::int64_t{place.y} - base.y;
    const std::int64_t z = std::int64_t{place.z} - base.z;
    const std::int64_t distance = squareRoot(Int128{x} * x + Int128{y} * y + Int128{z} * z);
    const auto part = [&](std::int64_t length) {
        return static_cast<int>(distance <= speed ? length : roundDiv(length * speed, distance));
    };
    entities.setVector(Column::Vx, slot, {part(x), falls ? entities.at(Column::Vy, slot) : part(y), part(z)});
    // A lift or a gate that turned would sweep people off. A last short step is no reason to turn.
    if (!entities.isSolid(slot) && 2 * (std::abs(x) + std::abs(z)) > std::min(speed, kBlock / 10))
        entities.at(Column::Facing, slot) = bearingOf(x, z);
}

void halt(Entities& entities, int slot)
{
    entities.setVector(Column::Vx, slot, {0, isHeavy(entities.kindOf(slot)) ? entities.at(Column::Vy, slot) : 0, 0});
}

} // namespace tsumiki::core
