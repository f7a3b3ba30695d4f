#pragma once

#include "core/events/EventValues.h"

// Actions that happen to the player.

namespace tsumiki::core::action {

/// With no `at`, to the map's start.
struct Go {
    static constexpr auto kKey = "go";
    Name map = {};
    Name at = {};

    static Influence influence() { return {.opensWay = true, .leavesMap = true}; }
};

struct Launch {
    static constexpr auto kKey = "launch";
    Expression height = 4 * kBlock;

    static Influence influence() { return {.opensWay = true}; }
};

struct Hurt {
    static constexpr auto kKey = "hurt";
    Expression hits = 1;
    Name of = kPlayerId;

    Influence influence() const { return {.hurts = of}; }
};

struct Heal {
    static constexpr auto kKey = "heal";
    Expression hits = 1;

    static Influence influence() { return {.opensWay = true, .heals = true}; }
};

/// One that the players do not have is left alone.
struct Wear {
    static constexpr auto kKey = "equip";
    Name item = {};

    static Influence influence() { return {.opensWay = true}; }
};

struct Checkpoint {
    static constexpr auto kKey = "checkpoint";

    static Influence influence() { return {}; }
};

struct Save {
    static constexpr auto kKey = "save";

    static Influence influence() { return {}; }
};

struct Win {
    static constexpr auto kKey = "win";

    static Influence influence() { return {.opensWay = true, .wins = true}; }
};

struct Lose {
    static constexpr auto kKey = "lose";

    static Influence influence() { return {}; }
};

using OnPlayer = std::variant<Go, Launch, Hurt, Heal, Wear, Checkpoint, Save, Win, Lose>;

} // namespace tsumiki::core::action
