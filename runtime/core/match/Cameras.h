#pragma once

#include "core/physics/Entities.h"
#include "core/terrain/Land.h"

namespace tsumiki::core {

enum class CameraMode { Fixed, Follow, FirstPerson, Top, Diorama, Side };

/// Whether the mouse turns it, and the walker with it.
constexpr bool turnsWithSeat(CameraMode mode)
{
    return mode == CameraMode::Follow || mode == CameraMode::FirstPerson;
}

struct CameraPose {
    Vec3 position;
    Look look;
    int fovDegrees = 0; ///< Vertical. 0 is orthographic.
    /// How much an orthographic one shows from top to bottom, or 0 for the whole field.
    int span = 0;
};

/// How a game has set a camera that goes along with the player.
struct Framing {
    /// For the top camera, that is its span.
    int distance = 6 * kBlock;
    /// Degrees downward. A follow camera starts at it.
    int pitch = 25;
    /// Degrees by which a diorama turns at a press.
    int turn = 90;
    /// Whether the top camera does go along.
    bool follows = false;
    bool isSmooth = false;
    bool zooms = false;
    /// Whether windows cut away the land that hides the player, so that the camera need not avoid it.
    bool clearsView = true;
};

/// What players have done to that camera. There is one screen, so the seats share it.
struct Viewing {
    /// Degrees by which a diorama has been turned.
    int turned = 0;
    /// Of the framing's distance, in percent.
    int zoom = 100;

    void listenTo(const SeatInput& input, CameraMode mode, const Framing& framing);
    /// Up the screen, for a camera that does not turn with a seat.
    int yaw() const;
    bool isValid() const;

    template<typename Facts> void listFacts(Facts& facts) { facts.one(u"viewing", turned, zoom); }
};

/// A camera as it stands to the entity that it goes along with.
struct Orbit {
    Vec3 feet;
    int height = 0;
    Look look;
    int distance = 0;
};

/// Above +z, looking at the origin, just far enough to see the whole field in a view of this shape.
CameraPose fixedCamera(const Field& field, int viewWidth, int viewHeight);
/// Straight down on the field, with -z up the screen.
CameraPose topCamera(const Field& field);
/// For any mode but `Fixed`. The top camera stays inside the field, as far as a view of this shape can.
CameraPose cameraOn(const Orbit& orbit, CameraMode mode, const Field& field, int viewWidth, int viewHeight);
/// The point that it looks at.
Vec3 chestOf(const Orbit& orbit);
/// As much of its distance as the land and large solid things leave it.
int clearDistanceOf(const Orbit& orbit, const Land& land, const Entities& entities);

/// The ray under `pointer` in a view that is wider than tall, or that has the field's shape for `topCamera`.
Ray rayThrough(const CameraPose& camera, Pointer pointer, const Field& field);

} // namespace tsumiki::core
