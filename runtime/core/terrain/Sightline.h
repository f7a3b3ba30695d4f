#pragma once

#include "core/terrain/Land.h"

// What the land puts between somebody and a camera. It is found by samples, so only pictures go by it.

namespace tsumiki::core {

struct Sightline {
    bool isBlocked = false;
    /// The cells in which it passes under or through a roof.
    std::vector<Cell> roofedCells = {};
};

/// The lowest floor in `cell` that is overhead for a chest at the height `y`.
std::optional<Span> roofOver(const Land& land, Cell cell, int y);
bool isBuried(const Land& land, const Vec3& point);
Sightline sightlineBetween(const Land& land, const Vec3& chest, const Vec3& eye);

} // namespace tsumiki::core
