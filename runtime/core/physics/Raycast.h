#pragma once

#include "core/physics/Solids.h"

namespace tsumiki::core {

/// Named by the way it looks. A ramp is a top.
enum class Face { Top, PlusX, MinusX, PlusZ, MinusZ, Bottom };

struct TerrainHit {
    Cell cell;
    Face face = Face::Top;
    Vec3 point;
    int distance = 0;
    /// That of the solid thing, where it is one that was hit.
    int slot = kNoSlot;
};

/// Where `ray` first meets what is solid of the map. A ray that starts inside a block hits it at once.
std::optional<TerrainHit> raycast(const Land& land, const Ray& ray);
/// The same, with the solid things whose kinds `counts`. One that the ray starts inside is missed.
std::optional<TerrainHit> raycast(const Land& land, const Entities& entities, const Ray& ray,
                                  bool (*counts)(const Kind&));

/// Where `ray` first meets the solid entity in `slot`. It misses one that it starts inside.
std::optional<TerrainHit> hitOnSolid(const Entities& entities, int slot, const Ray& ray);

/// Where `ray` meets the plane y = 0.
std::optional<Vec3> groundPoint(const Ray& ray);

} // namespace tsumiki::core
