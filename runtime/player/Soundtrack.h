#pragma once

#include "player/MusicState.h"
#include "player/Status.h"
#include "player/Window.h"

namespace tsumiki::player {

/// Has a window play what a match asks for: its music, the ambient sound beside that, and a jingle, for which the music
/// is held.
class Soundtrack {
public:
    /// Once a match is over, only a jingle plays on.
    enum class Hearing { Nothing, OnlyJingle, All };

    explicit Soundtrack(Window& window) : m_window(window) {}

    void follow(const EventOverlay& wanted, Hearing hearing);
    /// The match has jumped to another tick. `follow` comes next.
    void seek(const EventOverlay& wanted);
    /// Effects too. Each tune keeps its place.
    void stopAll();
    /// For another match.
    void reset();

private:
    /// Returns whether it has yet to end.
    bool followJingle(const EventOverlay& wanted, bool isHeard);

    struct Jingle {
        std::string name = {};
        double length = 0;
        int age = 0;
        bool isPlaying = false;
    };

    Window& m_window;
    MusicState m_music;
    MusicState m_ambient;
    Jingle m_jingle;
};

} // namespace tsumiki::player
