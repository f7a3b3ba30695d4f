#pragma once

#include "core/match/World.h"

namespace tsumiki::core {

/// Carries a smooth camera from frame to frame. It trails the player, keeps its height through a jump, and rises over a
/// wall rather than close in. It goes by display time, so it is no part of a match.
class SmoothCamera {
public:
    /// As `cameraOf`, that long after the last call.
    CameraPose camera(const World& world, int seat, Look look, int alpha, int milliseconds, int viewWidth,
                      int viewHeight);

private:
    /// Where it is headed.
    Orbit goalFor(const World& world, int seat, Orbit orbit);

    Orbit m_orbit;
    /// The world's, from which its places are counted.
    Vec3 m_origin;
    /// Whom it was on, where that stood, and at which step.
    int m_id = 0;
    Vec3 m_feet;
    int m_step = 0;
    /// The height that the player last stood at.
    int m_level = 0;
    /// How much steeper it looks than the seat does.
    int m_steeper = 0;
};

} // namespace tsumiki::core
