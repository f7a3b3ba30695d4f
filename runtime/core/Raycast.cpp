#include "Raycast.h"

#include "IntegerMath.h"

#include <algorithm>
#include <cstdlib>

namespace tsumiki::core {
namespace {

// Directions are scaled to length 2^20, and "time" is distance in 2^-10 of a rule unit.
constexpr std::int64_t kDirectionOne = 1 << 20;
constexpr std::int64_t kTimePerUnit = 1 << 10;
constexpr std::int64_t kNever = std::int64_t{2} * kMaxCoordinate * kTimePerUnit;

/// A ray seen along one axis.
struct RayAxis {
    std::int64_t origin;
    std::int64_t direction;

    std::int64_t timeAt(std::int64_t position) const
    {
        return direction == 0 ? kNever : (position - origin) * kDirectionOne * kTimePerUnit / direction;
    }
    int at(std::int64_t time) const
    {
        return static_cast<int>(origin + roundDiv(direction * time, kDirectionOne * kTimePerUnit));
    }
    /// When the ray comes between `edge` and `-edge`.
    std::int64_t entry(int edge) const
    {
        if (direction == 0)
            return origin >= edge && origin < -edge ? 0 : kNever;
        return timeAt(direction > 0 ? edge : -edge);
    }
    /// When the ray leaves cell `index` of a map that starts at `edge`.
    std::int64_t exit(int edge, int index) const { return timeAt(edge + (direction > 0 ? index + 1 : index) * kBlock); }
    int indexAt(std::int64_t time, int edge, int count) const
    {
        return static_cast<int>(std::clamp<std::int64_t>(floorDiv(at(time) - edge, kBlock), 0, count - 1));
    }
    int step() const { return direction > 0 ? 1 : -1; }
};

} // namespace

std::optional<TerrainHit> raycast(const Heightmap& map, const Ray& ray)
{
    const auto square = [](int value) { return Int128{value} * value; };
    const Int128 lengthSquared = square(ray.direction.x) + square(ray.direction.y) + square(ray.direction.z);
    if (map.isEmpty() || lengthSquared == 0)
        return std::nullopt;
    const std::int64_t length = squareRoot(lengthSquared * kTimePerUnit * kTimePerUnit);
    const auto axis = [&](int origin, int direction) {
        return RayAxis{origin, roundDiv(direction * kDirectionOne * kTimePerUnit, length)};
    };
    const RayAxis x = axis(ray.origin.x, ray.direction.x);
    const RayAxis y = axis(ray.origin.y, ray.direction.y);
    const RayAxis z = axis(ray.origin.z, ray.direction.z);
    const Face wallX = x.direction > 0 ? Face::MinusX : Face::PlusX;
    const Face wallZ = z.direction > 0 ? Face::MinusZ : Face::PlusZ;

    std::int64_t time = std::max({x.entry(map.minX()), z.entry(map.minZ()), std::int64_t{0}});
    if (time >= kNever / 2 || std::abs(x.at(time)) > -map.minX() || std::abs(z.at(time)) > -map.minZ())
        return std::nullopt;
    Face entered = Face::Top;
    if (time > 0)
        entered = time == x.entry(map.minX()) ? wallX : wallZ;

    Cell cell{x.indexAt(time, map.minX(), map.width()), z.indexAt(time, map.minZ(), map.depth())};
    const auto hitAt = [&](std::int64_t when, Face face) {
        return TerrainHit{
            cell, face, {x.at(when), y.at(when), z.at(when)}, static_cast<int>(roundDiv(when, kTimePerUnit))};
    };
    while (map.bounds().contains(cell) && y.at(time) >= -kBlock) {
        const int top = map.at(cell) * kBlock;
        if (y.at(time) < top)
            return hitAt(time, entered);
        const std::int64_t exitX = x.exit(map.minX(), cell.column);
        const std::int64_t exitZ = z.exit(map.minZ(), cell.row);
        if (y.direction < 0 && y.timeAt(top) <= std::min(exitX, exitZ))
            return hitAt(std::max(y.timeAt(top), time), Face::Top);
        time = std::min(exitX, exitZ);
        if (time >= kNever / 2)
            break;
        if (exitX <= exitZ) {
            cell.column += x.step();
            entered = wallX;
        } else {
            cell.row += z.step();
            entered = wallZ;
        }
    }
    return std::nullopt;
}

std::optional<Vec3> groundPoint(const Ray& ray)
{
    const std::int64_t rise = ray.direction.y;
    if (rise == 0 || ray.origin.y * rise > 0)
        return std::nullopt;
    const auto along = [&](int origin, int direction) {
        return origin + roundDiv(std::abs(std::int64_t{ray.origin.y}) * direction, std::abs(rise));
    };
    const std::int64_t x = along(ray.origin.x, ray.direction.x);
    const std::int64_t z = along(ray.origin.z, ray.direction.z);
    if (std::max(std::abs(x), std::abs(z)) > kMaxCoordinate)
        return std::nullopt;
    return Vec3{static_cast<int>(x), 0, static_cast<int>(z)};
}

} // namespace tsumiki::core
