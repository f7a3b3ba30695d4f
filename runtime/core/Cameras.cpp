#include "Cameras.h"

#include "IntegerMath.h"
#include "Raycast.h"

#include <algorithm>
#include <cstdlib>

namespace tsumiki::core {
namespace {

constexpr int kQuarterTurn = kMilliDegreesPerTurn / 4;
constexpr int kFixedFov = 50;
constexpr int kWalkingFov = 70;
constexpr Look kFixedLook{2 * kQuarterTurn, -kQuarterTurn / 2};
constexpr int kFollowDistance = 6 * kBlock;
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

CameraPose firstPersonCamera(const Vec3& feet, int height, Look look)
{
    return {feet + Vec3{0, height - height / 16, 0}, look, kWalkingFov};
}

CameraPose followCamera(const Vec3& feet, int height, Look look, const Land& land, const Entities& entities)
{
    const Vec3 subject = feet + Vec3{0, height - height / 4, 0};
    int distance = kFollowDistance;
    // A camera that ducked in front of every tree and villager would never be still.
    const auto isLarge = [](const Kind& kind) { return kind.body == Body::Ghost && kind.form.reach > kBlock; };
    if (const auto hit = raycast(land, entities, {subject, along(look, -kFollowDistance)}, isLarge))
        distance = std::clamp(hit->distance - kWallClearance, 0, distance);
    return {subject + along(look, -distance), look, kFixedFov};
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
        return {camera.position + across(std::min(field.width, field.depth) / 2), {0, -kBlock, 0}};

    const Vec3 way = along(camera.look, kTrigOne) + across(halfFovTangent(camera.fovDegrees));
    const std::int64_t length = squareRoot(Int128{way.x} * way.x + Int128{way.y} * way.y + Int128{way.z} * way.z);
    const auto unit = [&](std::int64_t part) { return static_cast<int>(roundDiv(part * kBlock, length)); };
    return {camera.position, {unit(way.x), unit(way.y), unit(way.z)}};
}

} // namespace tsumiki::core
