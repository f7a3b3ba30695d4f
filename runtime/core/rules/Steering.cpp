#include "core/rules/Steering.h"

#include "core/base/Bearings.h"
#include "core/base/IntegerMath.h"
#include "core/physics/Corners.h"
#include "core/rules/Behaviours.h"
#include "core/rules/Following.h"
#include "core/rules/NearbyMaps.h"
#include "core/rules/Stats.h"
#include "core/rules/Things.h"

namespace tsumiki::core {
namespace {

/// Of a lift, for whoever is in its way.
constexpr int kLongestWait = kTicksPerSecond;

int degreesOf(int milliDegrees)
{
    return wrap(roundDiv(milliDegrees, kMilli), kMilliDegreesPerTurn / kMilli);
}

/// Whatever stops a walker takes away its speed that way. This spares a look at the ground in most ticks.
bool mayBeHeldUp(const Motion& walker, const Vec3& before, const Vec3& wanted)
{
    const Axis along = mainAxisOf(wanted);
    return walker.grounded && wanted.y <= 0 && wanted.*along != 0 && before.*along == 0;
}

/// Whether something else than its behaviour moves it for now.
bool isLed(const World& world, int slot)
{
    return world.walks.has(world.entities, slot) || isCompanion(world, slot) || world.slides.bySlot.contains(slot);
}

} // namespace

void steerSeats(World& world, Observer& observer)
{
    Entities& entities = world.entities;
    const CameraMode camera = world.blueprint().meta.camera;
    const bool firstPerson = camera == CameraMode::FirstPerson;
    entities.forEach([&](int slot) {
        const int seat = entities.at(Column::Seat, slot);
        if (seat == kNoSeat || entities.kindOf(slot).body != Body::Walker || world.walks.has(entities, slot))
            return;
        const SeatInput& input = world.input.seat(seat);
        const int yaw = turnsWithSeat(camera) ? input.look().yaw : world.viewing.yaw();
        const PresentKind present(world, slot);
        const Kind& kind = present.get();
        Motion walker = Motion::of(entities, slot);
        const Vec3 before = walker.velocity;
        if (world.feet.of(entities, slot).jumping.steer(walker, kind, input, !world.mustLetGoOfJump[seat]))
            tell(observer, Feedback::Jump, entities, slot);
        const std::optional<int> heading = steerWalker(walker, kind, input, yaw, camera == CameraMode::Side);
        const Vec3 wanted = walker.velocity;
        if (walker.velocity != before && world.land().maySlip()) {
            Space around = world.space();
            slip(walker, before, around);
        }
        limitAcceleration(walker, kind, before);
        if (kind.feel.slides && camera != CameraMode::Side && mayBeHeldUp(walker, before, wanted)) {
            const std::optional<Borderland> borderland = borderlandOf(world);
            Space around = world.space();
            around.setBorderland(borderland ? &*borderland : nullptr);
            walker.velocity = slideRoundCorner(walker, wanted, entities, around).value_or(walker.velocity);
        }
        walker.storeIn(entities);
        if (firstPerson || heading)
            entities.at(Column::Facing, slot) = degreesOf(firstPerson ? yaw : heading.value_or(0));
        if (world.followed[seat].slot == slot)
            world.followed[seat].facing = entities.at(Column::Facing, slot);
    });
}

void steerBehaviours(World& world)
{
    Entities& entities = world.entities;
    if (!entities.hasBehaviours())
        return;
    ChaseTarget target{{}, world.flow.age()};
    for (const int slot : entities.playedSlots())
        target.players.push_back(entities.vector(Column::X, slot));
    Space around = world.space();
    entities.forEach([&](int slot) {
        if (entities.kindOf(slot).behaviour == Behaviour::None || entities.isPlayed(slot) || isLed(world, slot))
            return;
        const PresentKind present(world, slot);
        const Kind& kind = present.get();
        Motion motion = Motion::of(entities, slot);
        const Vec3 before = motion.velocity;
        Course course{entities.at(Column::Facing, slot), entities.at(Column::Travelled, slot),
                      entities.at(Column::Paused, slot)};
        if (kind.behaviour != Behaviour::Route) {
            steerBehaviour(motion, course, kind, around, world.field, target, world.random);
            slip(motion, before, around);
        } else if (const std::vector<Vec3> stops = stopsOf(world, slot); !stops.empty()) {
            // A lift would wait for ever on the head of someone who waits for it.
            if (int& pressing = entities.at(Column::Pressing, slot);
                pressing > kLongestWait && kind.body != Body::Walker) {
                turnBack(course, stops);
                pressing = 1;
            }
            steerAlong(motion, course, kind, stops);
        }
        motion.storeIn(entities);
        entities.at(Column::Facing, slot) = course.facing;
        entities.at(Column::Travelled, slot) = course.travelled;
        entities.at(Column::Paused, slot) = course.paused;
    });
}

void standStill(Entities& entities)
{
    entities.forEach([&](int slot) {
        entities.setVector(Column::FromX, slot, entities.vector(Column::X, slot));
        const Kind& kind = entities.kindOf(slot);
        if (entities.isPlayed(slot) ? kind.body == Body::Walker : kind.behaviour != Behaviour::None)
            entities.at(Column::Vx, slot) = entities.at(Column::Vz, slot) = 0;
    });
}

void holdForScene(Entities& entities)
{
    entities.forEach([&](int slot) {
        const Kind& kind = entities.kindOf(slot);
        if (entities.isPlayed(slot) || kind.behaviour != Behaviour::None)
            entities.setVector(Column::Vx, slot, {0, kind.body == Body::Ghost ? 0 : entities.at(Column::Vy, slot), 0});
    });
}

} // namespace tsumiki::core
