#pragma once

#include "core/base/Units.h"

#include <optional>

namespace tsumiki::core {

/// Where a ray meets a shape, in front of its origin. A ray that starts inside a box or a sphere misses it.
struct Pick {
    Vec3 point;
    int distance = 0;
    /// The way that the surface there most nearly looks: +x, -x, +y, -y, +z, -z.
    int face = 0;
    /// From the shape's centre along the other two axes, in the order x, y, z.
    int u = 0;
    int v = 0;
};

std::optional<Pick> pickPlane(const Ray& ray, const Vec3& point, const Vec3& normal);
std::optional<Pick> pickBox(const Ray& ray, const Vec3& centre, const Vec3& size);
std::optional<Pick> pickSphere(const Ray& ray, const Vec3& centre, int radius);

} // namespace tsumiki::core
