#pragma once

#include "player/Crossing.h"

#include <optional>
#include <string>
#include <vector>

namespace tsumiki::player {

/// A message as the rules have it. A picture's name is that of an image or of a sprite, and empty for none.
struct Speech {
    std::string text = {};
    std::string name = {};
    std::string face = {};
    std::vector<std::string> choices = {};
    int chosen = 0;
    /// The ticks for which it has been shown.
    int age = 0;
    TSUMIKI_FIELDS(Speech, text, name, face, choices, chosen, age)
};

/// Each is as in `#1b2140`. The rules leave empty what the author has not chosen.
struct BoxColours {
    std::string box = {};
    std::string text = {};
    std::string frame = {};
    TSUMIKI_FIELDS(BoxColours, box, text, frame)
    bool operator==(const BoxColours&) const = default;
};

struct Counter {
    std::string icon = {};
    std::string text = {};
    TSUMIKI_FIELDS(Counter, icon, text)
    bool operator==(const Counter&) const = default;
};

/// What events lay over the picture, and play.
struct EventOverlay {
    std::optional<Speech> speech = {};
    BoxColours colours = {};
    std::vector<Counter> counters = {};
    std::string picture = {};
    std::string music = {};
    /// The ticks for which that has played.
    int musicAge = 0;
    /// From 0 to 1, which is black.
    double fade = 0;
    TSUMIKI_FIELDS(EventOverlay, speech, colours, counters, picture, music, musicAge, fade)
};

/// A page of the message box. What is `untyped` takes its room already, so that no word jumps to the next line.
struct MessageBox {
    std::string name = {};
    std::string face = {};
    std::string typed = {};
    std::string untyped = {};
    /// They can be picked once all is typed, and only the last page has them.
    std::vector<std::string> choices = {};
    int chosen = 0;
    BoxColours colours = {};
    TSUMIKI_FIELDS(MessageBox, name, face, typed, untyped, choices, chosen, colours)
    bool operator==(const MessageBox&) const = default;
};

} // namespace tsumiki::player
