#pragma once

#include "core/match/World.h"

// Where each seat's camera is. The rules need it, since the pointer's ray goes through it.

namespace tsumiki::core {

/// Finds the entity that each seat's camera rides on, and turns the seat to face where the rules have pointed it.
void followPlayers(World& world);

/// The camera of `seat`, `alpha` thousandths of the way through the last move.
CameraPose cameraOf(const World& world, int seat, Look look, int alpha, int viewWidth, int viewHeight);
/// The same before any wall is minded, where it rides on anything.
std::optional<Orbit> orbitOf(const World& world, int seat, Look look, int alpha);
/// As those of `Cameras.h`, with the nearby maps as part of the field and of what is in the way.
CameraPose cameraOn(Orbit orbit, const World& world, int viewWidth, int viewHeight);
int clearDistanceOf(const Orbit& orbit, const World& world);
Ray pointerRayOf(const World& world, int seat);

} // namespace tsumiki::core
