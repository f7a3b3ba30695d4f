#include "player/drawing/Lens.h"

#include <algorithm>
#include <cmath>

namespace tsumiki::player {
namespace {

/// The points whose product with `normal`, plus `offset`, is 0. They are measured from the eye.
struct Plane {
    Point normal;
    double offset;
};

double dot(const Point& a, const Point& b)
{
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

Point cross(const Point& a, const Point& b)
{
    return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

Point mixed(const Point& a, double ofA, const Point& b, double ofB)
{
    return {a[0] * ofA + b[0] * ofB, a[1] * ofA + b[1] * ofB, a[2] * ofA + b[2] * ofB};
}

double lengthOf(const Point& point)
{
    return std::sqrt(dot(point, point));
}

Plane rowOf(const Lens& lens, int row)
{
    const auto& matrix = lens.eyeToClip;
    return {{matrix[row], matrix[4 + row], matrix[8 + row]}, matrix[12 + row]};
}

/// Where clip space's `axis`, after the division by w, is `value`.
Plane planeAt(const Lens& lens, int axis, double value)
{
    const Plane along = rowOf(lens, axis);
    const Plane w = rowOf(lens, 3);
    return {mixed(along.normal, 1, w.normal, -value), along.offset - w.offset * value};
}

core::Vec3 inRuleUnits(const Point& point, double scale)
{
    const auto part = [&](double blocks) {
        const double units = std::clamp<double>(blocks * scale, -core::kMaxCoordinate, core::kMaxCoordinate);
        return std::isfinite(blocks * scale) ? static_cast<int>(std::round(units)) : 0;
    };
    return {part(point[0]), part(point[1]), part(point[2])};
}

} // namespace

core::Ray Lens::rayThrough(double x, double y, int length) const
{
    // The ray is where two planes meet. No inverse, so no loss of precision.
    const Plane across = planeAt(*this, 0, x);
    const Plane up = planeAt(*this, 1, y);
    const Point line = cross(up.normal, across.normal);
    const Point offset = cross(mixed(up.normal, across.offset, across.normal, -up.offset), line);
    return {inRuleUnits(mixed(eye, 1, offset, 1 / dot(line, line)), core::kBlock),
            inRuleUnits(line, length / lengthOf(line))};
}

bool Lens::isFlat() const
{
    return lengthOf(rowOf(*this, 3).normal) == 0;
}

double Lens::nearReach() const
{
    if (isFlat())
        return HUGE_VAL;
    const Plane near = planeAt(*this, 2, -1);
    double reach = 0;
    for (const auto& [x, y] : {std::pair(-1, -1), {-1, 1}, {1, -1}, {1, 1}}) {
        const Point line = cross(planeAt(*this, 1, y).normal, planeAt(*this, 0, x).normal);
        reach = std::max(reach, std::abs(near.offset / dot(near.normal, line)) * lengthOf(line));
    }
    return reach;
}

bool Lens::sees(const Box& box) const
{
    for (int side = 0; side < 6; ++side) {
        const double inward = side % 2 == 0 ? 1 : -1;
        const Plane plane = planeAt(*this, side / 2, -inward);
        Point deepest{};
        for (int axis = 0; axis < 3; ++axis)
            deepest[axis] = (plane.normal[axis] * inward > 0 ? box.high : box.low)[axis] - eye[axis];
        if ((dot(plane.normal, deepest) + plane.offset) * inward < 0)
            return false;
    }
    return true;
}

double Lens::largestScale(const Box& box) const
{
    Point gap{};
    for (int axis = 0; axis < 3; ++axis)
        gap[axis] = std::max({box.low[axis] - eye[axis], eye[axis] - box.high[axis], 0.0});
    const Plane w = rowOf(*this, 3);
    return lengthOf(rowOf(*this, 1).normal)
        / std::max(2 * (lengthOf(w.normal) * lengthOf(gap) + std::abs(w.offset)), 1e-3);
}

} // namespace tsumiki::player
