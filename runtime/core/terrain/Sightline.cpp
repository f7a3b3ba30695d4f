#include "core/terrain/Sightline.h"

#include <algorithm>
#include <cstdlib>

namespace tsumiki::core {
namespace {

constexpr int kSightStep = kBlock / 4;
/// Nothing further along a line than this many steps is looked at.
constexpr int kMostSightSteps = 256;

} // namespace

std::optional<Span> roofOver(const Land& land, Cell cell, int y)
{
    for (const Span& span : land.layers().bounds().contains(cell) ? land.spansAt(cell) : Spans()) {
        if (span.bottom != kBedrock && span.bottom * kBlock - kBlock / 4 > y)
            return span;
    }
    return std::nullopt;
}

bool isBuried(const Land& land, const Vec3& point)
{
    const std::optional<Cell> cell = land.heights().cellAt(point.x, point.z);
    const Spans spans = cell ? land.spansAt(*cell) : Spans();
    return std::any_of(spans.begin(), spans.end(), [&](const Span& span) {
        return span.bottom * kBlock <= point.y && point.y < (span.top - (span.isRamp() ? 1 : 0)) * kBlock;
    });
}

Sightline sightlineBetween(const Land& land, const Vec3& chest, const Vec3& eye)
{
    const auto wayAlong = [&](int Vec3::*axis) { return std::int64_t{eye.*axis} - chest.*axis; };
    const std::int64_t steps = 1
        + std::max({std::abs(wayAlong(&Vec3::x)), std::abs(wayAlong(&Vec3::y)), std::abs(wayAlong(&Vec3::z))})
            / kSightStep;
    Sightline line;
    for (int step = 0; step <= std::min<std::int64_t>(steps, kMostSightSteps); ++step) {
        Vec3 point = chest;
        for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z})
            point.*axis += static_cast<int>(wayAlong(axis) * step / steps);
        line.isBlocked = line.isBlocked || isBuried(land, point);
        const std::optional<Cell> cell = land.heights().cellAt(point.x, point.z);
        if (!cell || (!line.roofedCells.empty() && line.roofedCells.back() == *cell))
            continue;
        if (const std::optional<Span> roof = roofOver(land, *cell, chest.y); roof && point.y < roof->top * kBlock)
            line.roofedCells.push_back(*cell);
    }
    return line;
}

} // namespace tsumiki::core
