#pragma once

#include "player/Crossing.h"

#include <optional>
#include <string>

namespace tsumiki::player {

/// Each plays one tune at a time, beside the others.
TSUMIKI_ENUM(Channel, Music, Ambient, Jingle)

/// Music to play, in place of what its channel is playing. Its times are seconds.
struct MusicChange {
    /// An asset's name, or empty for silence.
    std::string name = {};
    /// How long it has played already, with its repeats.
    double seconds = 0;
    /// How long the change takes.
    double fade = 0;
    Channel channel = Channel::Music;
    /// Where it falls silent. With none, it repeats.
    std::optional<double> end = {};
    TSUMIKI_FIELDS(MusicChange, name, seconds, fade, channel, end)
};

/// Keeps the music's place through pauses and seeks, and says when a window has to change what it plays.
class MusicState {
public:
    /// `music` is what the match has at `now`.
    std::optional<MusicChange> follow(const std::string& music, bool isHeard, double now);
    /// The match has jumped to where its music is that far along. `follow` comes next.
    void seek(const std::string& music, double seconds, double now);
    /// The window has stopped all sound.
    void noteSilence(double now);

private:
    void passTime(double now);

    std::string m_music;
    bool m_isPlaying = false;
    bool m_hasJumped = false;
    /// Its place, and when it was there.
    double m_seconds = 0;
    double m_then = 0;
};

} // namespace tsumiki::player
