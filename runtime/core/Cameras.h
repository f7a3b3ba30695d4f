#pragma once

#include "Entities.h"
#include "Land.h"

namespace tsumiki::core {

enum class CameraMode { Fixed, Follow, FirstPerson, Top };

struct CameraPose {
    Vec3 position;
    Look look;
    int fovDegrees = 0; ///< Vertical. 0 is orthographic.

    friend auto fieldsOf(CameraPose& pose) { return std::tie(pose.position, pose.look, pose.fovDegrees); }
};

/// How a follow camera looks at its subject until the mouse moves it.
inline constexpr int kFollowPitch = -25'000;

/// Above +z, looking at the origin, just far enough to see the whole field in a view of this shape.
CameraPose fixedCamera(const Field& field, int viewWidth, int viewHeight);
/// Straight down on the field, with -z up the screen.
CameraPose topCamera(const Field& field);
CameraPose firstPersonCamera(const Vec3& feet, int height, Look look);
/// Behind the subject, pulled in where the land or a large solid thing would hide it.
CameraPose followCamera(const Vec3& feet, int height, Look look, const Land& land, const Entities& entities);

/// The ray under `pointer` in a view that is wider than tall, or that has the field's shape for `topCamera`.
Ray rayThrough(const CameraPose& camera, Pointer pointer, const Field& field);

} // namespace tsumiki::core
