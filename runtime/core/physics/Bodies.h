#pragma once

#include "core/input/Input.h"
#include "core/physics/Space.h"
#include "core/physics/Travel.h"

namespace tsumiki::core {

/// One entity as movement sees it. Against what is solid it is a box, `radius` to each side.
struct Motion {
    static Motion of(const Entities& entities, int slot);
    void storeIn(Entities& entities) const;

    /// As a walker's.
    Hull hull() const { return {position, std::max(radius, 1), std::max(height, 1)}; }

    Vec3 position;
    Vec3 velocity;
    int radius = 0;
    bool grounded = false;
    int height = Kind().height;
    int slot = kNoSlot;
};

/// How far from the middle a walker may go.
Vec3 limitsOf(const Hull& hull, const Land& land, const Field& field);

/// The least upward speed at which a jump reaches the kind's jump height.
int jumpSpeed(const Kind& kind);
/// The same for any height.
int launchSpeed(const Kind& kind, int height);

/// Sets a walker's velocity along the ground from a seat's keys or stick, with "forward" along `yaw`.
/// Returns the way it is heading, in thousandths of a degree, or nothing when it stands still.
std::optional<int> steerWalker(Motion& walker, const Kind& kind, const SeatInput& input, int yaw,
                               bool goesOnlySideways = false);
/// Lets a walker that has been steered differ from the velocity that it had `before` by only what its feel allows.
void limitAcceleration(Motion& walker, const Kind& kind, const Vec3& before);
/// On ground with little grip, lets a walker that has been steered keep some of the velocity that it had `before`.
void slip(Motion& walker, const Vec3& before, Space& space);

/// The slots of the things that a walker has walked into, each way.
struct Bumps {
    int alongX = kNoSlot;
    int alongZ = kNoSlot;
};

/// One tick of falling and sliding. The walker stays on the map or, with no map, in the field.
Bumps moveWalker(Motion& walker, const Kind& kind, Space& space, const Field& field);
/// Moves a walker by as much of `step` as there is room for, as the thing in `pusher` does, which is not in its way.
void shoveWalker(Motion& walker, const Vec3& step, int pusher, Space& space, const Field& field);
/// Moves a walker that has been put inside the solid `thing` out of its front, or else out of another side that has
/// room and ground. Returns that side, in degrees from the front. A thing that is low enough to stand on is left to
/// `moveWalker`.
int stepOutInFront(Motion& walker, const Entities& entities, int thing, Space& space, const Field& field);

/// One tick of flight, reflected by what is solid and by the field's six sides with no loss of speed.
void moveBouncer(Motion& bouncer, Space& space, const Field& field);

void moveGhost(Motion& ghost);

} // namespace tsumiki::core
