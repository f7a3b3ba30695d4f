#include "graphics/cameras/SmoothCamera.h"

#include "core/base/Bearings.h"
#include "core/base/IntegerMath.h"
#include "core/rules/SeatCameras.h"
#include "core/terrain/Sightline.h"

namespace tsumiki::core {
namespace {

/// In milliseconds: about how long it takes to go two thirds of the way.
constexpr int kSidewaysLag = 70;
constexpr int kUpwardLag = 160;
constexpr int kTurningLag = 110;
constexpr int kRisingLag = 200;
/// It is never further below or above the player than this, and cuts when the player has gone this far at once.
constexpr int kLongestLag = 2 * kBlock;
constexpr int kCutDistance = 4 * kBlock;
constexpr int kSteepest = -75'000;
constexpr int kSteeperStep = 5000;
/// A camera that does not glide closes in on the player no further than this.
constexpr int kLeastClearedDistance = 5 * kBlock / 2;

/// Whether windows will cut away what is in the way, as they do a house, so that the camera can stay where it is.
bool looksIntoBuilding(const Orbit& orbit, const World& world)
{
    const Vec3 eye = cameraOn(orbit, CameraMode::Follow, world.field, 1, 1).position;
    return world.blueprint().meta.framing.clearsView && eye.y > orbit.feet.y
        && !sightlineBetween(world.land(), chestOf(orbit), eye).roofedCells.empty();
}

/// For a camera that does not glide.
Orbit closedIn(Orbit orbit, const World& world)
{
    if (looksIntoBuilding(orbit, world))
        return orbit;
    const bool canBeCleared = world.blueprint().meta.framing.clearsView && orbit.look.pitch < 0;
    const int least = canBeCleared ? std::min(kLeastClearedDistance, orbit.distance) : 0;
    orbit.distance = std::max(clearDistanceOf(orbit, world), least);
    return orbit;
}

/// The least steep view that has most of its distance clear, or else the one that has the most.
Orbit clearOfWalls(Orbit orbit, const World& world)
{
    if (looksIntoBuilding(orbit, world))
        return orbit;
    const int wanted = orbit.distance;
    Orbit best = orbit;
    best.distance = -1;
    do {
        if (const int clear = clearDistanceOf(orbit, world); clear > best.distance)
            best = {orbit.feet, orbit.height, orbit.look, clear};
        orbit.look.pitch -= kSteeperStep;
    } while (best.distance < wanted * 3 / 4 && orbit.look.pitch >= kSteepest);
    // Any closer, the player would fill the screen. It is seen through what is then in the way.
    best.distance = std::max(best.distance, wanted / 2);
    return best;
}

} // namespace

CameraPose SmoothCamera::camera(const World& world, int seat, Look look, int alpha, int milliseconds, int viewWidth,
                                int viewHeight)
{
    const Meta& meta = world.blueprint().meta;
    const std::optional<Orbit> orbit = core::orbitOf(world, seat, look, alpha);
    if (orbit && !meta.framing.isSmooth && meta.camera == CameraMode::Follow)
        return cameraOn(closedIn(*orbit, world), world, viewWidth, viewHeight);
    if (!orbit || !meta.framing.isSmooth || meta.camera == CameraMode::FirstPerson)
        return core::cameraOf(world, seat, look, alpha, viewWidth, viewHeight);

    const Vec3 origin = std::exchange(m_origin, world.origin);
    for (Vec3* place : {&m_feet, &m_orbit.feet})
        *place = {place->x + origin.x - m_origin.x, place->y, place->z + origin.z - m_origin.z};
    const bool isAnother = std::exchange(m_id, world.followed[seat].id) != world.followed[seat].id;
    const bool wasSought = std::exchange(m_step, world.flow.step()) != world.flow.step() && milliseconds == 0;
    const bool wasPut = groundDistance(std::exchange(m_feet, orbit->feet), orbit->feet) > kCutDistance;
    const bool cuts = isAnother || wasSought || wasPut;
    if (cuts)
        m_level = orbit->feet.y;

    const auto ease = [&](int& value, std::int64_t goal, int lag) {
        const std::int64_t gap = goal - value;
        // Rounded away from zero, so that it does arrive.
        const std::int64_t step = (std::abs(gap) * milliseconds + milliseconds + lag - 1) / (milliseconds + lag);
        value += static_cast<int>(cuts ? gap : gap < 0 ? -step : step);
    };
    const Orbit goal = goalFor(world, seat, *orbit);
    ease(m_orbit.feet.x, goal.feet.x, kSidewaysLag);
    ease(m_orbit.feet.z, goal.feet.z, kSidewaysLag);
    ease(m_orbit.feet.y, goal.feet.y, kUpwardLag);
    m_orbit.feet.y = std::clamp(m_orbit.feet.y, goal.feet.y - kLongestLag, goal.feet.y + kLongestLag);
    ease(m_orbit.distance, goal.distance, kRisingLag);
    ease(m_steeper, goal.look.pitch - orbit->look.pitch, kRisingLag);
    m_orbit.height = goal.height;
    m_orbit.look.pitch = orbit->look.pitch + m_steeper;

    // The mouse is followed at once. A diorama swings round the short way.
    constexpr int halfTurn = kMilliDegreesPerTurn / 2;
    const int toYaw = wrap(goal.look.yaw - m_orbit.look.yaw + halfTurn, kMilliDegreesPerTurn) - halfTurn;
    if (turnsWithSeat(meta.camera))
        m_orbit.look.yaw = goal.look.yaw;
    else
        ease(m_orbit.look.yaw, m_orbit.look.yaw + toYaw, kTurningLag);
    m_orbit.look = m_orbit.look.normalised();
    return cameraOn(m_orbit, world, viewWidth, viewHeight);
}

Orbit SmoothCamera::goalFor(const World& world, int seat, Orbit orbit)
{
    const Entities& entities = world.entities;
    const int slot = world.followed[seat].slot;
    const Kind& kind = entities.kindOf(slot);
    const bool jumps = kind.body == Body::Walker && entities.at(Column::Grounded, slot) == 0;
    // It goes up only with what is higher than a jump, such as a spring's.
    const int slack = jumps ? std::min(kind.jump + kBlock / 4, kCutDistance) : 0;
    orbit.feet.y = m_level = std::clamp(m_level, orbit.feet.y - slack, orbit.feet.y);
    return world.blueprint().meta.camera == CameraMode::Follow ? clearOfWalls(orbit, world) : orbit;
}

} // namespace tsumiki::core
