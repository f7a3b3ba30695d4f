#pragma once

#include "common/Json.h"
#include "common/Result.h"

// The only part of the program that knows of earlier formats. Whatever is read comes through here first, and whatever
// is written is in the newest format. `tests/released` holds what each release wrote.
//
// Bundles are projects. Sprites and saved games have so far only gained keys and facts, and need no step.

namespace tsumiki {

/// Of projects and of replays.
inline constexpr int kNewestFormat = 3;
/// Raise it whenever the same match gets another hash.
inline constexpr int kHashVersion = 3;

/// `project.json`, which has not been checked. What is not of a released format is left for the check to refuse.
Result<Json> migratedSettings(Json settings);
/// A map's file, and lines of events that are pasted. Neither has been checked.
void migrateMap(Json& map);
void migrateEvents(Json& events);
/// Players' saved games know an event by a checksum, which is of this. It has passed the check.
Json eventAsSavedGamesKnowIt(Json event);
/// The format of `project.json` or of a replay's header, if that is a released one before the newest.
std::optional<int> earlierFormatOf(const Json& file);

/// Whether the hashes in a replay with that header can be compared with ours. Its input always counts.
bool hasComparableHashes(const Json& header);

} // namespace tsumiki
