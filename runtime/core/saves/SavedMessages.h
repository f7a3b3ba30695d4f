#pragma once

#include "core/match/World.h"
#include "core/saves/Fact.h"

// The message that is shown, and those that wait, in a saved game.

namespace tsumiki::core {

/// A restored run that waits for a message.
struct Speaker {
    /// Its place among the world's.
    std::size_t run = 0;
    /// Whether the author may have changed what it is saying.
    bool hasNewWords = false;
};

void addFactsOfMessages(SavedGame& saved, const Dialogue& dialogue);
/// `speakers` go by their voices. An event's message that has none is passed over.
void restoreMessages(World& world, const SavedGame& saved, const std::map<int, Speaker>& speakers);

} // namespace tsumiki::core
