#pragma once

#include "core/events/Events.h"

// How far an event has got, in a form that still means something after the author has changed the event.

namespace tsumiki::core {

/// A word for each of an event's actions: `-` if it is done with or `+` if it may yet be done, its key, and a checksum
/// of what it says, as in `+remove/2166136261`. `next` is the first that is still to do.
std::vector<Name> marksOf(const Event& event, int next);
void markAsDone(Name& mark);

/// Where to go on in an event as it is now.
struct Position {
    int next = 0;
    /// The actions from there on that were done before the author moved them.
    std::vector<int> done = {};
    /// Whether the event has just the actions that it had.
    bool isUnchanged = false;
    /// Whether it has actions of the same types in the same places, whatever they say now. It then goes on from the
    /// step that was saved, rather than from `next`.
    bool hasSameSteps = false;
    /// Greater, the more of the marked actions it has.
    int likeness = 0;
};

/// It goes on from the first action that was still to do, or from those that have been put in just before that. With no
/// such action left it goes on after the last that was done.
Position positionIn(const Event& event, const std::vector<Name>& marks);

} // namespace tsumiki::core
