#include "core/physics/Raycast.h"

#include "core/base/IntegerMath.h"
#include "core/physics/Picking.h"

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

/// A ray's way through one cell.
struct Passage {
    RayAxis x;
    RayAxis y;
    RayAxis z;
    /// The middle of the cell.
    Vec3 middle;
    std::int64_t entry;
    std::int64_t exit;
    Face entered;
};

/// When and where the ray meets `span` on that way, if it does.
std::optional<std::pair<std::int64_t, Face>> meetingWith(const Span& span, const Passage& way)
{
    const RayAxis& y = way.y;
    const int bottom = span.bottom * kBlock;
    const auto topAt = [&](std::int64_t time) {
        const int uphill
            = span.rise.column * (way.x.at(time) - way.middle.x) + span.rise.row * (way.z.at(time) - way.middle.z);
        return span.top * kBlock + (span.isRamp() ? uphill - kBlock / 2 : 0);
    };
    if (y.at(way.entry) < bottom) {
        const bool reaches = y.direction > 0 && y.timeAt(bottom) <= way.exit;
        return reaches ? std::optional(std::pair(std::max(y.timeAt(bottom), way.entry), Face::Bottom)) : std::nullopt;
    }
    const std::int64_t above = std::int64_t{y.at(way.entry)} - topAt(way.entry);
    if (above < 0)
        return std::pair(way.entry, way.entered);
    if (!span.isRamp()) {
        const int top = topAt(way.entry);
        const bool reaches = y.direction < 0 && y.timeAt(top) <= way.exit;
        return reaches ? std::optional(std::pair(std::max(y.timeAt(top), way.entry), Face::Top)) : std::nullopt;
    }
    const std::int64_t closing = span.rise.column * way.x.direction + span.rise.row * way.z.direction - y.direction;
    const std::int64_t time = closing > 0 ? way.entry + above * kDirectionOne * kTimePerUnit / closing : kNever;
    return closing > 0 && time <= way.exit ? std::optional(std::pair(time, Face::Top)) : std::nullopt;
}

/// False only where it is sure that the ray, seen from above, misses `area`.
bool mayCross(const Ray& ray, const Sweep& area)
{
    const std::int64_t reach = std::int64_t{area.maxX} - area.minX;
    const Int128 x = area.minX + reach / 2 - ray.origin.x;
    const Int128 z = area.minZ + reach / 2 - ray.origin.z;
    const Int128 aside = x * ray.direction.z - z * ray.direction.x;
    return (aside < 0 ? -aside : aside)
        <= Int128{reach} * (std::int64_t{std::abs(ray.direction.x)} + std::abs(ray.direction.z));
}

} // namespace

std::optional<TerrainHit> hitOnSolid(const Entities& entities, int slot, const Ray& ray)
{
    const Hull hull = hullOf(entities, slot);
    const bool walks = entities.kindOf(slot).body == Body::Walker;
    const int angle = walks ? 0 : wrap(entities.at(Column::Facing, slot), kMilliDegreesPerTurn / kMilli) * kMilli;
    const auto turned = [](const Vec3& point, int by) {
        return Vec3{static_cast<int>(roundDiv(point.x * cosine(by) + point.z * sine(by), kTrigOne)), point.y,
                    static_cast<int>(roundDiv(point.z * cosine(by) - point.x * sine(by), kTrigOne))};
    };
    // In the thing's own frame. A short direction would not survive being turned.
    const Vec3& way = ray.direction;
    const int stretch
        = std::max(kMaxSpeed / std::max({std::abs(way.x), std::abs(way.y), std::abs(way.z), 1}) / kBlock, 1);
    const Ray own{turned({ray.origin.x - hull.feet.x, ray.origin.y - hull.feet.y, ray.origin.z - hull.feet.z}, -angle),
                  turned({way.x * stretch, way.y * stretch, way.z * stretch}, -angle)};

    std::optional<Pick> nearest;
    const auto tryBox = [&](const Vec3& low, const Vec3& high) {
        const auto pick = pickBox(own, {(low.x + high.x) / 2, (low.y + high.y) / 2, (low.z + high.z) / 2},
                                  {high.x - low.x, high.y - low.y, high.z - low.z});
        if (pick && (!nearest || pick->distance < nearest->distance))
            nearest = pick;
    };
    const auto scaled = [&](const Vec3& point) {
        return Vec3{entities.scaled(point.x, slot), entities.scaled(point.y, slot), entities.scaled(point.z, slot)};
    };
    if (walks)
        tryBox({-hull.radius, 0, -hull.radius}, {hull.radius, hull.height, hull.radius});
    else {
        for (const Box& box : entities.kindOf(slot).form.boxes)
            tryBox(scaled(box.low), scaled(box.high));
    }
    if (!nearest)
        return std::nullopt;

    constexpr std::array<Vec3, 6> normals{
        {{kBlock, 0, 0}, {-kBlock, 0, 0}, {0, kBlock, 0}, {0, -kBlock, 0}, {0, 0, kBlock}, {0, 0, -kBlock}}};
    const Vec3 out = turned(normals[nearest->face], angle);
    const Face upright = std::abs(out.x) > std::abs(out.z) ? (out.x > 0 ? Face::PlusX : Face::MinusX)
                                                           : (out.z > 0 ? Face::PlusZ : Face::MinusZ);
    const Vec3 offset = turned(nearest->point, angle);
    return TerrainHit{{},
                      out.y == 0      ? upright
                          : out.y > 0 ? Face::Top
                                      : Face::Bottom,
                      {hull.feet.x + offset.x, hull.feet.y + offset.y, hull.feet.z + offset.z},
                      nearest->distance,
                      slot};
}

std::optional<TerrainHit> raycast(const Land& land, const Entities& entities, const Ray& ray,
                                  bool (*counts)(const Kind&))
{
    std::optional<TerrainHit> nearest = raycast(land, ray);
    if (!entities.hasSolids())
        return nearest;
    entities.forEach([&](int slot) {
        const Kind& kind = entities.kindOf(slot);
        if (!entities.isSolid(slot) || !counts(kind) || !mayCross(ray, areaOfSolid(entities, slot)))
            return;
        if (auto hit = hitOnSolid(entities, slot, ray); hit && (!nearest || hit->distance < nearest->distance)) {
            hit->cell = land.heights().footprint(hit->point.x, hit->point.z, 0).corner();
            nearest = hit;
        }
    });
    return nearest;
}

std::optional<TerrainHit> raycast(const Land& land, const Ray& ray)
{
    const Heightmap& map = land.heights();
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
        const std::int64_t exitX = x.exit(map.minX(), cell.column);
        const std::int64_t exitZ = z.exit(map.minZ(), cell.row);
        const Passage way{x, y, z, map.topOf(cell), time, std::min(exitX, exitZ), entered};
        std::optional<std::pair<std::int64_t, Face>> first;
        for (const Span& span : land.spansAt(cell)) {
            const auto meeting = span.top > span.bottom ? meetingWith(span, way) : std::nullopt;
            if (meeting && (!first || meeting->first < first->first))
                first = meeting;
        }
        if (first)
            return hitAt(first->first, first->second);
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
