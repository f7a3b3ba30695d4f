#include "core/match/Cameras.h"

#include "core/base/Bearings.h"
#include "core/base/IntegerMath.h"
#include "core/physics/Raycast.h"

#include <algorithm>
#include <cstdlib>

namespace tsumiki::core {
namespace {

constexpr int kQuarterTurn = kMilliDegreesPerTurn / 4;
constexpr int kFixedFov = 50;
constexpr int kWalkingFov = 70;
constexpr Look kFixedLook{2 * kQuarterTurn, -kQuarterTurn / 2};
/// A long lens flattens the picture, as of a model on a table.
constexpr int kLongFov = 30;
constexpr int kLeastZoom = 50;
constexpr int kMostZoom = 200;
constexpr int kZoomANotch = 10;
constexpr int kWallClearance = kBlock / 4;

/// `length` rule units along `look`.
Vec3 along(Look look, std::int64_t length)
{
    const auto scaled = [&](std::int64_t a, std::int64_t b) {
        return static_cast<int>(roundDiv(length * a / kTrigOne * b, kTrigOne));
    };
    return {scaled(sine(look.yaw), cosine(look.pitch)), scaled(sine(look.pitch), kTrigOne),
            scaled(cosine(look.yaw), cosine(look.pitch))};
}

Vec3 operator+(const Vec3& a, const Vec3& b)
{
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

std::int64_t halfFovTangent(int fovDegrees)
{
    return sine(fovDegrees * 500) * kTrigOne / cosine(fovDegrees * 500);
}

} // namespace

void Viewing::listenTo(const SeatInput& input, CameraMode mode, const Framing& framing)
{
    static const KeySet left{"KeyQ"};
    static const KeySet right{"KeyR"};
    if (mode == CameraMode::Diorama)
        turned = wrap(turned + framing.turn * ((input.wasPressed(left) ? 1 : 0) - (input.wasPressed(right) ? 1 : 0)),
                      kFullTurn);
    if (framing.zooms)
        zoom = std::clamp(zoom - kZoomANotch * std::clamp(input.wheel(), -kMostZoom, kMostZoom), kLeastZoom, kMostZoom);
}

int Viewing::yaw() const
{
    return wrap(2 * kQuarterTurn + turned * kMilli, kMilliDegreesPerTurn);
}

bool Viewing::isValid() const
{
    return turned >= 0 && turned < kFullTurn && zoom >= kLeastZoom && zoom <= kMostZoom;
}

CameraPose fixedCamera(const Field& field, int viewWidth, int viewHeight)
{
    const std::int64_t upward = halfFovTangent(kFixedFov);
    const std::int64_t sideways = std::max<std::int64_t>(upward * viewWidth / std::max(viewHeight, 1), 1);
    const std::int64_t diagonal = sine(kQuarterTurn / 2);
    std::int64_t distance = 0;
    for (const std::int64_t y : {0, field.height}) {
        for (const std::int64_t z : {-field.depth / 2, field.depth / 2}) {
            const std::int64_t toFit
                = std::max(std::abs(y - z) * diagonal / upward, field.width / 2 * kTrigOne / sideways);
            distance = std::max(distance, toFit + (y + z) * diagonal / kTrigOne);
        }
    }
    return {along(kFixedLook, -std::min<std::int64_t>(distance * 21 / 20, kMaxCoordinate)), kFixedLook, kFixedFov};
}

CameraPose topCamera(const Field& field)
{
    return {{0, field.height + 100 * kBlock, 0}, {2 * kQuarterTurn, -kQuarterTurn}, 0};
}

CameraPose cameraOn(const Orbit& orbit, CameraMode mode, const Field& field, int viewWidth, int viewHeight)
{
    if (mode == CameraMode::FirstPerson)
        return {orbit.feet + Vec3{0, orbit.height - orbit.height / 16, 0}, orbit.look, kWalkingFov};
    if (mode != CameraMode::Top)
        return {chestOf(orbit) + along(orbit.look, -orbit.distance), orbit.look,
                mode == CameraMode::Follow ? kFixedFov : kLongFov};

    const auto inside = [](int place, int side, std::int64_t shown) {
        const auto room = static_cast<int>(std::max<std::int64_t>(side - shown, 0) / 2);
        return std::clamp(place, -room, room);
    };
    CameraPose pose = topCamera(field);
    pose.span = orbit.distance;
    pose.position.x = inside(orbit.feet.x, field.width, std::int64_t{pose.span} * viewWidth / std::max(viewHeight, 1));
    pose.position.z = inside(orbit.feet.z, field.depth, pose.span);
    return pose;
}

Vec3 chestOf(const Orbit& orbit)
{
    return orbit.feet + Vec3{0, orbit.height - orbit.height / 4, 0};
}

int clearDistanceOf(const Orbit& orbit, const Land& land, const Entities& entities)
{
    // A camera that ducked in front of every tree and villager would never be still.
    const auto isLarge = [](const Kind& kind) { return kind.body == Body::Ghost && kind.form.reach > kBlock; };
    const auto hit = raycast(land, entities, {chestOf(orbit), along(orbit.look, -orbit.distance)}, isLarge);
    return hit ? std::clamp(hit->distance - kWallClearance, 0, orbit.distance) : orbit.distance;
}

Ray rayThrough(const CameraPose& camera, Pointer pointer, const Field& field)
{
    constexpr std::int64_t edge = 1000;
    const Look right{camera.look.yaw - kQuarterTurn, 0};
    const Look up{camera.look.yaw, camera.look.pitch + kQuarterTurn};
    const auto across = [&](std::int64_t halfSide) {
        const auto offset
            = [&](int part) { return std::clamp<std::int64_t>(part * halfSide / edge, -kMaxSpeed, kMaxSpeed); };
        return along(right, offset(pointer.x)) + along(up, offset(pointer.y));
    };
    if (camera.fovDegrees == 0)
        return {camera.position + across((camera.span > 0 ? camera.span : std::min(field.width, field.depth)) / 2),
                {0, -kBlock, 0}};

    const Vec3 way = along(camera.look, kTrigOne) + across(halfFovTangent(camera.fovDegrees));
    const std::int64_t length = squareRoot(Int128{way.x} * way.x + Int128{way.y} * way.y + Int128{way.z} * way.z);
    const auto unit = [&](std::int64_t part) { return static_cast<int>(roundDiv(part * kBlock, length)); };
    return {camera.position, {unit(way.x), unit(way.y), unit(way.z)}};
}

} // namespace tsumiki::core
