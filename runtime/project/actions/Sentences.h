#pragma once

#include "common/Json.h"
#include "project/actions/EventOwner.h"

// Events in words. The author's own text in them is only ever shown as plain text.

namespace tsumiki {

/// As in "When the player touches it, if keys ≥ 1:".
QString sentenceOfEvent(const Json& event);
QString sentenceOfAction(const Json& action);
QString sentenceOfChoice(const Json& choice);
/// As in "gate (door), on cave". It exists.
QString titleOf(const Project& project, const EventOwner& owner);

} // namespace tsumiki
