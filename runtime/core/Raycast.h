#pragma once

#include "Heightmap.h"

namespace tsumiki::core {

/// Named by the way it looks.
enum class Face { Top, PlusX, MinusX, PlusZ, MinusZ };

struct TerrainHit {
    Cell cell;
    Face face = Face::Top;
    Vec3 point;
    int distance = 0;
};

/// Where `ray` first meets a block or the map's ground. A ray that starts inside a block hits it at once.
std::optional<TerrainHit> raycast(const Heightmap& map, const Ray& ray);

/// Where `ray` meets the plane y = 0.
std::optional<Vec3> groundPoint(const Ray& ray);

} // namespace tsumiki::core
