#pragma once

#include "project/model/Project.h"

// Events that would begin by themselves, and spoil a try of some later part of the game. Each keeps its place in its
// list, so that a running game still names the author's own lines.

namespace tsumiki {

void emptyEvent(Json& event);

/// Empties those of the start map that would take the screen or the player, or end the game.
void leaveOutInterruptions(Project& project);

/// For a game that begins with these variables. Its own events that run once as it begins do no more than set others.
void leaveOutOpening(Project& project, const Json& variables);

} // namespace tsumiki
