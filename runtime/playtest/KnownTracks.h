#pragma once

#include "playtest/Track.h"

namespace tsumiki::playtest {

/// What one search hands on to the next search of the same game. It only says what to try first.
struct KnownTracks {
    /// The last that won. It outlasts a search with no win, since the edit that broke it may be undone.
    Track win = {};
    /// How far the last search got, if it had no win.
    Track furthest = {};
    /// The seed that was asked for, and that which won.
    std::uint32_t askedSeed = 0;
    std::uint32_t winningSeed = 0;
};

/// About three hours. Of a longer track, only the beginning is written.
inline constexpr int kMostKnownTicks = 320'000;

/// Maps and items are written by name, so the bytes outlast edits of `game`.
core::Bytes bytesOf(const KnownTracks& known, const core::Blueprint& game);
/// Nothing where they make no sense.
std::optional<KnownTracks> knownTracksFrom(std::span<const std::uint8_t> bytes, const core::Blueprint& game);

} // namespace tsumiki::playtest
