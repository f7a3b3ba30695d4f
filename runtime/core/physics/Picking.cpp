#include "core/physics/Picking.h"

#include "core/base/IntegerMath.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace tsumiki::core {

namespace {

using Axes = std::array<std::int64_t, 3>;

Axes axesOf(const Vec3& vector, const Vec3& from = {})
{
    return {std::int64_t{vector.x} - from.x, std::int64_t{vector.y} - from.y, std::int64_t{vector.z} - from.z};
}

Int128 product(const Axes& a, const Axes& b)
{
    return Int128{a[0]} * b[0] + Int128{a[1]} * b[1] + Int128{a[2]} * b[2];
}

/// How far along a ray, in lengths of its direction. `under` is positive.
struct Fraction {
    Int128 over = 0;
    Int128 under = 1;

    bool operator<(const Fraction& other) const { return over * other.under < other.over * under; }
    Int128 of(Int128 length) const { return (2 * over * length + (over * length < 0 ? -under : under)) / (2 * under); }
};

/// With no `normal`, the surface looks away from `centre`.
std::optional<Pick> pickAt(const Ray& ray, const Fraction& along, const Vec3& centre, const std::optional<Axes>& normal)
{
    constexpr std::int64_t fineness = 1 << 10;
    const Axes direction = axesOf(ray.direction);
    const Int128 distance = Fraction{along.over, along.under * fineness}.of(
        squareRoot(product(direction, direction) * fineness * fineness));
    if (along.over < 0 || distance > kMaxCoordinate)
        return std::nullopt;
    const auto at = [&](int origin, int axis) { return static_cast<int>(origin + along.of(direction[axis])); };
    const Vec3 point{at(ray.origin.x, 0), at(ray.origin.y, 1), at(ray.origin.z, 2)};
    const Axes offset = axesOf(point, centre);
    const Axes out = normal.value_or(offset);
    const auto axis
        = static_cast<int>(std::max_element(out.begin(), out.end(),
                                            [](std::int64_t a, std::int64_t b) { return std::abs(a) < std::abs(b); })
                           - out.begin());
    return Pick{point, static_cast<int>(distance), 2 * axis + (out[axis] < 0 ? 1 : 0),
                static_cast<int>(offset[axis == 0 ? 1 : 0]), static_cast<int>(offset[axis == 2 ? 1 : 2])};
}

} // namespace

std::optional<Pick> pickPlane(const Ray& ray, const Vec3& point, const Vec3& normal)
{
    // The side that the ray meets is the one that looks back at it.
    Axes out = axesOf(normal);
    if (product(out, axesOf(ray.direction)) > 0)
        out = axesOf({}, normal);
    const Int128 approach = -product(out, axesOf(ray.direction));
    return approach == 0 ? std::nullopt : pickAt(ray, {product(out, axesOf(ray.origin, point)), approach}, point, out);
}

std::optional<Pick> pickBox(const Ray& ray, const Vec3& centre, const Vec3& size)
{
    const Axes start = axesOf(ray.origin, centre);
    const Axes direction = axesOf(ray.direction);
    const Axes sides = axesOf(size);
    std::optional<Fraction> entry;
    std::optional<Fraction> exit;
    Axes normal{};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        if (direction[axis] == 0 && 2 * std::abs(start[axis]) > sides[axis])
            return std::nullopt;
        if (direction[axis] == 0)
            continue;
        const int way = direction[axis] > 0 ? 1 : -1;
        const Fraction near{-sides[axis] - 2 * way * start[axis], 2 * way * direction[axis]};
        const Fraction far{near.over + 2 * sides[axis], near.under};
        exit = std::min(exit.value_or(far), far);
        if (!entry || *entry < near) {
            entry = near;
            normal = {};
            normal[axis] = -way;
        }
    }
    return !entry || !exit || *exit < *entry ? std::nullopt : pickAt(ray, *entry, centre, normal);
}

std::optional<Pick> pickSphere(const Ray& ray, const Vec3& centre, int radius)
{
    const Axes start = axesOf(ray.origin, centre);
    const Axes direction = axesOf(ray.direction);
    const Int128 speed = product(direction, direction);
    const Int128 approach = -product(start, direction);
    const Int128 discriminant = approach * approach - speed * (product(start, start) - Int128{radius} * radius);
    return speed == 0 || discriminant < 0
        ? std::nullopt
        : pickAt(ray, {approach - squareRoot(discriminant), speed}, centre, std::nullopt);
}

} // namespace tsumiki::core
