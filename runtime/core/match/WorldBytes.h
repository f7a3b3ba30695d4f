#pragma once

#include "core/match/World.h"

// A match as bytes, and its hash. Both are taken between ticks.

namespace tsumiki::core {

/// The bytes mean something only with the same blueprint, and the same build. A saved game outlasts both.
Bytes bytesOf(const MatchState& state);
/// Nothing where they are not a match of that blueprint.
std::optional<World> worldFrom(std::shared_ptr<const Blueprint> blueprint, std::span<const std::uint8_t> bytes);

/// Of those bytes, of the map's cells, and of what a script and the rigid bodies hold beside the core, as text. A
/// change to what it covers, such as a new member of `MatchState`, means raising the replays' `kHashVersion`.
std::uint64_t hashOf(const MatchState& state, std::u16string_view scriptPart = {});

} // namespace tsumiki::core
