#pragma once

#include "core/match/Observer.h"
#include "core/match/World.h"

namespace tsumiki::core {

/// Why events have stopped running. `Call` is for `EventQueue::call`.
enum class Halt { Done, Failed, Call };

/// Runs all that is due, in order. After a `Call`, call it again.
Halt runEvents(World& world, Observer& observer);

/// Has the run that waited for a message go on by its answer.
void takeAnswer(World& world, const Dialogue::Message& message, Observer& observer);

/// The owners of the last few events that began in this tick and spawn anything, a line each.
Name ownersThatSpawned(const World& world);

} // namespace tsumiki::core
