#pragma once

#include "core/match/World.h"

// Which events are due. They are only queued here, and `EventRunner.h` runs them.

namespace tsumiki::core {

/// Of the present map. It exists.
const Event& eventOf(const World& world, const Listener& listener);
/// Where it is kept that an event is spent or holds: with its subject or, for the kind that a seat plays, with the
/// seat. The game's own are kept as those of `kNoMap`. `slot` is the subject's, if it is known.
const ThingState& recordOf(const World& world, const Listener& listener, std::optional<int> slot = {});
ThingState& editRecordOf(World& world, const Listener& listener);

/// Whether one of a subject's events would do something about that now. `slot` is a thing's.
bool answers(const World& world, Subject subject, std::optional<int> slot, const Trigger& trigger, int seat = 0);
/// Queues those events. They may be of an entity that is about to go.
void fire(World& world, Subject subject, std::optional<int> slot, const Trigger& trigger, int seat);
/// Queues one of the blueprint's `namedEvents` by itself, even if it is under way already.
void beginNamedEvent(World& world, int event, int seat);
/// Lets a tick pass for the runs that wait and the events that come every so often.
void passEventTime(World& world);
/// Queues the events of the keys that have gone down.
void hearPresses(World& world);
/// Queues what a new map or a changed variable sets off.
void queueStartsAndWhens(World& world);
/// Has a run that rests go on: in this tick, or else once the match is back on its map.
void wake(World& world, std::vector<Run>::iterator run);

/// Call once a map's things are placed.
void beginMapEvents(World& world);
/// Ends every run, but for one that is in the middle of an action.
void dropRuns(World& world);

} // namespace tsumiki::core
