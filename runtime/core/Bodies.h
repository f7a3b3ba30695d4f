#pragma once

#include "Entities.h"
#include "Heightmap.h"
#include "Input.h"

namespace tsumiki::core {

/// One entity as movement sees it. Against terrain it is a box, `radius` to each side.
struct Motion {
    Vec3 position;
    Vec3 velocity;
    int radius = 0;
    bool grounded = false;
};

/// The least upward speed at which a jump reaches the kind's jump height.
int jumpSpeed(const Kind& kind);

/// Sets a walker's velocity from a seat's keys, with "forward" along `yaw`.
/// Returns the way it is heading, in thousandths of a degree, or nothing when it stands still.
std::optional<int> steerWalker(Motion& walker, const Kind& kind, const SeatInput& input, int yaw);

/// One tick of falling and sliding. The walker stays on the map or, with no map, in the field.
void moveWalker(Motion& walker, const Kind& kind, const Heightmap& map, const Field& field);

/// One tick of flight, reflected by the terrain and the field's six sides with no loss of speed.
void moveBouncer(Motion& bouncer, const Heightmap& map, const Field& field);

void moveGhost(Motion& ghost);

} // namespace tsumiki::core
