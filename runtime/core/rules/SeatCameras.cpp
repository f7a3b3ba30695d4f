#include "core/rules/SeatCameras.h"

#include "core/base/IntegerMath.h"
#include "core/rules/NearbyMaps.h"

namespace tsumiki::core {

void followPlayers(World& world)
{
    const Entities& entities = world.entities;
    const Meta& meta = world.blueprint().meta;
    if (meta.camera == CameraMode::Fixed || (meta.camera == CameraMode::Top && !meta.framing.follows))
        return;
    const std::array<Followed, kMaxSeats> before = world.followed;
    for (Followed& followed : world.followed)
        followed.id = 0;
    entities.forEach([&](int slot) {
        const int seat = entities.at(Column::Seat, slot);
        const int id = entities.at(Column::Id, slot);
        if (seat != kNoSeat && (world.followed[seat].id == 0 || id < world.followed[seat].id))
            world.followed[seat] = {slot, id, entities.at(Column::Facing, slot), before[seat].turnCount};
    });

    for (int seat = 0; seat < kMaxSeats && turnsWithSeat(meta.camera); ++seat) {
        Followed& now = world.followed[seat];
        const bool isNew = now.id != before[seat].id;
        const bool firstPerson = meta.camera == CameraMode::FirstPerson;
        if (now.id == 0 || !(isNew || (firstPerson && now.facing != before[seat].facing)))
            continue;
        const int firstPitch = firstPerson ? 0 : -meta.framing.pitch * kMilli;
        SeatInput& input = world.input.seat(seat);
        input.apply(
            Look{wrap(now.facing, kMilliDegreesPerTurn / kMilli) * kMilli, isNew ? firstPitch : input.look().pitch});
        ++now.turnCount;
    }
}

CameraPose cameraOf(const World& world, int seat, Look look, int alpha, int viewWidth, int viewHeight)
{
    const CameraMode mode = world.blueprint().meta.camera;
    std::optional<Orbit> around = orbitOf(world, seat, look, alpha);
    if (!around)
        return mode == CameraMode::Top ? topCamera(world.field) : fixedCamera(world.field, viewWidth, viewHeight);
    if (mode == CameraMode::Follow)
        around->distance = clearDistanceOf(*around, world);
    return cameraOn(*around, world, viewWidth, viewHeight);
}

CameraPose cameraOn(Orbit orbit, const World& world, int viewWidth, int viewHeight)
{
    const CameraMode mode = world.blueprint().meta.camera;
    if (world.map().nearby.empty())
        return cameraOn(orbit, mode, world.field, viewWidth, viewHeight);
    CellRect all = world.heights().bounds();
    for (const NearbyMap& nearby : world.map().nearby)
        all = all.united(nearby.cells);
    const Vec3 middle = shiftBetween(world.heights().bounds(), all);
    orbit.feet = {orbit.feet.x - middle.x, orbit.feet.y, orbit.feet.z - middle.z};
    CameraPose pose
        = cameraOn(orbit, mode, {all.width * kBlock, all.depth * kBlock, world.field.height}, viewWidth, viewHeight);
    pose.position = {pose.position.x + middle.x, pose.position.y, pose.position.z + middle.z};
    return pose;
}

int clearDistanceOf(const Orbit& orbit, const World& world)
{
    int clear = clearDistanceOf(orbit, world.land(), world.entities);
    for (const NearbyMap& nearby : world.map().nearby) {
        if (world.heights().footprint(orbit.feet.x, orbit.feet.z, clear).intersected(nearby.cells).isEmpty())
            continue;
        const Vec3 shift = shiftTo(world, nearby);
        const RestingMap& resting = restingMap(world, nearby.index);
        Orbit there = orbit;
        there.feet = {orbit.feet.x - shift.x, orbit.feet.y, orbit.feet.z - shift.z};
        clear = std::min(clear, clearDistanceOf(there, resting.ground.land(), resting.entities));
    }
    return clear;
}

std::optional<Orbit> orbitOf(const World& world, int seat, Look look, int alpha)
{
    const Entities& entities = world.entities;
    if (world.followed[seat].id == 0)
        return std::nullopt;
    const int slot = world.followed[seat].slot;
    Vec3 feet = entities.vector(Column::FromX, slot);
    const Vec3 to = entities.vector(Column::X, slot);
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z})
        feet.*axis += static_cast<int>((std::int64_t{to.*axis} - feet.*axis) * alpha / kMilli);
    const Meta& meta = world.blueprint().meta;
    return Orbit{feet, entities.kindOf(slot).body == Body::Walker ? entities.heightOf(slot) : 0,
                 turnsWithSeat(meta.camera) ? look : Look{world.viewing.yaw(), -meta.framing.pitch * kMilli},
                 meta.framing.distance * world.viewing.zoom / 100};
}

Ray pointerRayOf(const World& world, int seat)
{
    const SeatInput& input = world.input.seat(seat);
    if (input.ray())
        return *input.ray();
    if (world.steeredCamera)
        return rayThrough(*world.steeredCamera, input.pointer(), world.field);
    const bool hasCrosshair = world.followed[seat].id != 0 && turnsWithSeat(world.blueprint().meta.camera);
    return rayThrough(cameraOf(world, seat, input.look(), kMilli, 16, 9), hasCrosshair ? Pointer{} : input.pointer(),
                      world.field);
}

} // namespace tsumiki::core
