#pragma once

#include "core/events/EventValues.h"
#include "core/events/ScreenEffects.h"

// Actions that are only seen or heard. One that `waits` holds its event for its `ticks`.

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

/// Holds the music while it plays.
struct Jingle {
    static constexpr auto kKey = "jingle";
    Name asset = {};

    static Influence influence() { return {}; }
};

/// Loops beside the music. An empty `asset` stops it.
struct Ambient {
    static constexpr auto kKey = "ambient";
    Name asset = {};

    static Influence influence() { return {}; }
};

/// Its place, size and opacity are in percent.
struct Picture {
    static constexpr auto kKey = "picture";
    Name picture = {};
    Expression number = 1;
    Expression x = 0;
    Expression y = 0;
    Expression size = 100;
    Expression opacity = 100;
    PictureEdge edge = PictureEdge::None;
    Expression ticks = 0;
    bool waits = true;

    static Influence influence() { return {}; }
};

/// Shows a bar that keeps up with its expressions. With no `value`, it takes the bar of that name away.
struct Bar {
    enum class Colour { Blue, Red, Green, Yellow };

    static constexpr auto kKey = "bar";
    Name name = u"bar";
    std::optional<Expression> value = {};
    Expression max = 100;
    Words label = {};
    Colour colour = Colour::Blue;

    static Influence influence() { return {}; }
};

struct Fade {
    enum class Way { Out, In };

    static constexpr auto kKey = "fade";
    Way way = Way::Out;
    Expression ticks = kTicksPerSecond / 2;
    bool waits = true;

    static Influence influence() { return {}; }
};

/// With no `colour`, it clears the tint. `strength` is in percent.
struct TintScreen {
    static constexpr auto kKey = "tint";
    std::optional<Rgb> colour = {};
    Expression strength = 40;
    Expression ticks = kTicksPerSecond;
    bool waits = true;

    static Influence influence() { return {}; }
};

struct Weather {
    static constexpr auto kKey = "weather";
    Precipitation falling = Precipitation::None;

    static Influence influence() { return {}; }
};

struct Emote {
    static constexpr auto kKey = "emote";
    Name name = u"surprise";
    Name of = kSelfId;
    Expression ticks = 3 * kTicksPerSecond / 2;
    bool waits = false;

    static Influence influence() { return {}; }
};

/// With no `ticks` it takes a short glide, and nothing waits for that.
struct Camera {
    static constexpr auto kKey = "camera";
    Name thing = kPlayerId;
    Expression ticks = 0;
    bool waits = true;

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

using Presentation = std::variant<Sound, Music, Jingle, Ambient, Picture, Bar, Fade, TintScreen, Weather, Emote, Camera,
                                  Shake, Effect, Signal>;

} // namespace tsumiki::core::action
