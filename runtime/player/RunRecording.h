#pragma once

#include "core/input/PackedInput.h"
#include "player/Description.h"
#include "player/Wire.h"

namespace tsumiki::player {

/// The matches that people have played since the game was opened, for "Save my run". It keeps to what a reader takes:
/// the oldest matches make room, and a match that fills it by itself is recorded no further.
class RunRecording {
public:
    /// `header` is a replay's. Only a script reads the pointer, so it is left out of a game that has none.
    void beginMatch(const Json& header, bool keepsPointer);
    /// What is on its way to the rules, which will then have run `ticks` in this match.
    void noteInput(const core::InputEvents& input, int ticks);
    /// How many the rules have run.
    void noteTicks(int ticks);
    /// The match goes on to the tick that failed.
    void noteFault();

    bool isEmpty() const { return m_matches.empty(); }
    /// Of all the matches.
    int ticks() const;
    /// Whether something has been left out for want of room.
    bool isPartial() const { return m_isPartial; }
    /// The file. See "Runs" in docs/formats.md.
    std::string text(const Description& game, const std::string& note) const;

private:
    struct Match {
        /// As JSON.
        std::string header = {};
        core::InputPacker input = core::InputPacker();
        int ticks = 0;
    };

    /// For the latest match to last `ticks`, with `events` more. Returns whether it is still being recorded.
    bool makeRoom(int ticks, int events);

    std::vector<Match> m_matches;
    int m_askedTicks = 0;
    bool m_keepsPointer = false;
    bool m_isRecording = false;
    bool m_isPartial = false;
};

} // namespace tsumiki::player
