#pragma once

#include "core/base/Units.h"
#include "player/Crossing.h"

#include <array>

namespace tsumiki::player {

/// In blocks.
using Point = std::array<double, 3>;

struct Box {
    Point low;
    Point high;
};

/// The camera of a frame, in blocks.
struct Lens {
    Point eye{};
    /// From the world, measured from the eye, to clip space. It goes column by column.
    std::array<double, 16> eyeToClip{};
    TSUMIKI_FIELDS(Lens, eye, eyeToClip)

    /// The ray through a point of the view, given from -1 to 1 with y up. Its direction is `length` rule units long.
    core::Ray rayThrough(double x, double y, int length = core::kBlock) const;
    /// Whether all its rays run side by side.
    bool isFlat() const;
    /// How far from the eye a ray may start, at the near plane. It is infinite for a flat lens.
    double nearReach() const;
    bool sees(const Box& box) const;
    /// How much of the picture's height one block takes, where a box is nearest.
    double largestScale(const Box& box) const;
};

} // namespace tsumiki::player
