#pragma once

#include "core/input/Input.h"

// A match's input as a run's file holds it. Players' files outlast a release, so these bytes never change their
// meaning: a new `InputChange` or `ScreenCommand` goes at the end of its variant. See "Runs" in docs/formats.md.

namespace tsumiki::core {

/// The numbers of docs/limits.md, for all the matches of one run. A player keeps to them, and a reader refuses more.
inline constexpr int kMaxRunHours = 12;
inline constexpr int kMaxRunTicks = kMaxRunHours * 3600 * kTicksPerSecond;
inline constexpr int kMaxRunMatches = 1000;
inline constexpr int kMaxRunEvents = 2'000'000;
/// In characters.
inline constexpr int kMaxRunNoteLength = 500;

/// The latest numbers of each sort of change. The next ones are written as their differences from these.
using LatestNumbers = std::array<std::array<int, 6>, std::variant_size_v<InputChange>>;

/// Packs events as they come. A turn of the mouse takes about five bytes.
class InputPacker {
public:
    /// In order of tick.
    void add(InputEvent event);
    const Bytes& bytes() const { return m_bytes; }
    int count() const { return m_count; }

private:
    Bytes m_bytes;
    int m_count = 0;
    int m_tick = 0;
    LatestNumbers m_latest = {};
};

/// Nothing where the bytes are not a player's input, or hold more than `most` events.
std::optional<InputEvents> unpackInput(std::span<const std::uint8_t> bytes, int most);

} // namespace tsumiki::core
