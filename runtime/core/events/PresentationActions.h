#pragma once

#include "core/events/EventValues.h"

// Actions that are only seen or heard.

namespace tsumiki::core::action {

struct Sound {
    static constexpr auto kKey = "sound";
    Name asset = {};

    static Influence influence() { return {}; }
};

/// An empty `asset` stops it, and an empty `picture` takes that away.
struct Music {
    static constexpr auto kKey = "music";
    Name asset = {};

    static Influence influence() { return {}; }
};

struct Picture {
    static constexpr auto kKey = "picture";
    Name picture = {};

    static Influence influence() { return {}; }
};

struct Camera {
    static constexpr auto kKey = "camera";
    Name thing = kPlayerId;

    static Influence influence() { return {}; }
};

struct Shake {
    static constexpr auto kKey = "shake";
    Expression ticks = kTicksPerSecond / 2;

    static Influence influence() { return {}; }
};

struct Effect {
    static constexpr auto kKey = "effect";
    Name effect = u"sparkle";
    Name at = kSelfId;

    static Influence influence() { return {}; }
};

/// Sends an effect to `visual.js` and to the game's sounds, as `g.effect` does.
struct Signal {
    static constexpr auto kKey = "signal";
    Name name = {};
    /// Whether it is left out while the player cannot be hurt.
    bool unlessSafe = false;

    static Influence influence() { return {}; }
};

using Presentation = std::variant<Sound, Music, Picture, Camera, Shake, Effect, Signal>;

} // namespace tsumiki::core::action
