#include "core/physics/Raycast.h"
#include "core/rules/SeatCameras.h"
#include "core/wasm/Interface.h"
#include "core/wasm/PendingInput.h"
#include "graphics/cameras/SmoothCamera.h"

namespace tsumiki::core::wasm {

namespace {

PendingInput pendingInput;
SmoothCamera smoothCamera;

} // namespace

// Input

/// The key whose name is in the reserved bytes, or -1.
EXPORT int findKey()
{
    return keyNamed({reinterpret_cast<const char*>(bytes.data()), bytes.size()}).value_or(-1);
}

/// The reserved bytes are from `packInput`.
EXPORT void recordInput(bool replaces)
{
    if (replaces)
        pendingInput.clear();
    pendingInput.append(bytes);
}
EXPORT void playInput()
{
    pendingInput.play(world->flow.step(), world->input);
}

EXPORT void pushKey(int seat, int key, int down)
{
    world->input.push(seat, KeyChange{key, down != 0});
}
EXPORT void pushCancel(int seat, int key)
{
    world->input.push(seat, Cancel{key});
}
EXPORT void pushPointer(int seat, int x, int y)
{
    world->input.push(seat, Pointer{x, y});
}
EXPORT void pushWheel(int seat, int notches)
{
    world->input.push(seat, WheelTurn{notches});
}
EXPORT void pushLook(int seat, int yaw, int pitch)
{
    world->input.push(seat, Look{yaw, pitch});
}
EXPORT void pushStick(int seat, int x, int y)
{
    world->input.push(seat, Stick{x, y});
}
EXPORT void pushRay(int seat, int x, int y, int z, int towardX, int towardY, int towardZ)
{
    world->input.push(seat, Ray{{x, y, z}, {towardX, towardY, towardZ}});
}
EXPORT void pushChoose(int seat, int choice)
{
    world->input.push(seat, ScreenCommand(Choose{choice}));
}
EXPORT void pushClose(int seat)
{
    world->input.push(seat, ScreenCommand(Close{}));
}
/// The passed text.
EXPORT void pushEnter(int seat)
{
    world->input.push(seat, ScreenCommand(Enter{passedText()}));
}
EXPORT void pushSkip(int seat)
{
    world->input.push(seat, ScreenCommand(Skip{}));
}

/// To the variable that is the passed text.
EXPORT void pushAssignment(int value)
{
    world->input.push(0, Assignment{passedText(), value});
}
/// It takes the variable and its text, stacked.
EXPORT void pushTextAssignment()
{
    const std::vector<Name> texts = takeTexts();
    world->input.push(0, Assignment{texts[0], texts[1]});
}

/// Bit 0 is down, bit 1 pressed and bit 2 released.
EXPORT int keyState(int seat, int key)
{
    const SeatInput& input = world->input.seat(seat);
    return (input.isDown(key) ? 1 : 0) | (input.wasPressed(key) ? 2 : 0) | (input.wasReleased(key) ? 4 : 0);
}

/// x, y, dx, dy, wheel, the ray's six values and, where it meets the ground, x and z.
EXPORT const int* pointerState(int seat)
{
    const SeatInput& input = world->input.seat(seat);
    const Ray ray = core::pointerRayOf(*world, seat);
    list({input.pointer().x, input.pointer().y, input.pointerMove().x, input.pointerMove().y, input.wheel(),
          ray.origin.x, ray.origin.y, ray.origin.z, ray.direction.x, ray.direction.y, ray.direction.z});
    if (const auto ground = groundPoint(ray)) {
        values.insert(values.end(), {ground->x, ground->z});
        values[0] += 2;
    }
    return values.data();
}

// Cameras

/// A negative `fov` gives the camera back to its mode.
EXPORT void steerCamera(int x, int y, int z, int yaw, int pitch, int fov)
{
    world->steeredCamera = fov < 0 ? std::nullopt : std::optional(CameraPose{{x, y, z}, {yaw, pitch}, fov});
}

/// Yaw, pitch, how often the rules have turned the seat, and the id of the entity that its camera rides on.
EXPORT const int* seatLook(int seat)
{
    const Look look = world->input.seat(seat).look();
    return list({look.yaw, look.pitch, world->followed[seat].turnCount, world->followed[seat].id});
}

static const int* listOf(const CameraPose& pose)
{
    return list({pose.position.x, pose.position.y, pose.position.z, pose.look.yaw, pose.look.pitch, pose.fovDegrees,
                 pose.span});
}

EXPORT const int* seatCamera(int seat, int yaw, int pitch, int alpha, int milliseconds, int viewWidth, int viewHeight)
{
    return listOf(smoothCamera.camera(*world, seat, {yaw, pitch}, alpha, milliseconds, viewWidth, viewHeight));
}

/// The id of each walker that is off the ground, and the height of what is under it. Past a few, only the players.
EXPORT const int* floorsUnderWalkers()
{
    constexpr std::size_t mostValues = 128;
    const Entities& entities = world->entities;
    Space space = world->space();
    std::vector<int> floors;
    entities.forEach([&](int slot) {
        if (entities.kindOf(slot).body != Body::Walker || entities.at(Column::Grounded, slot) != 0
            || (floors.size() >= mostValues && !entities.isPlayed(slot)))
            return;
        const Hull feet = Motion::of(entities, slot).hull();
        floors.insert(floors.end(),
                      {entities.at(Column::Id, slot), space.blocksAround(feet, slot).roomAround(feet).floor});
    });
    return listOfAll(floors);
}

EXPORT const int* homeCamera(int viewWidth, int viewHeight)
{
    return listOf(fixedCamera(world->field, viewWidth, viewHeight));
}

} // namespace tsumiki::core::wasm
