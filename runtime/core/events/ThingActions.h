#pragma once

#include "core/events/EventValues.h"

// Actions that change the things of a map, and its ground.

namespace tsumiki::core::action {

/// Empty for `kSelfId`.
inline std::u16string_view other(const Name& id)
{
    return id == kSelfId ? std::u16string_view() : id;
}

struct Remove {
    static constexpr auto kKey = "remove";
    Name thing = kSelfId;

    Influence influence() const { return {.changes = other(thing), .takesThingAway = true}; }
};

struct Hide {
    static constexpr auto kKey = "hide";
    Name thing = kSelfId;

    Influence influence() const { return {.changes = other(thing), .takesThingAway = true}; }
};

struct Show {
    static constexpr auto kKey = "show";
    Name thing = kSelfId;

    Influence influence() const { return {.changes = other(thing)}; }
};

struct Spawn {
    static constexpr auto kKey = "spawn";
    Name kind = {};
    Name at = kSelfId;

    Influence influence() const { return {.spawns = kind, .opensWay = true}; }
};

struct Move {
    static constexpr auto kKey = "move";
    Name thing = kPlayerId;
    Name to = kSelfId;

    Influence influence() const { return {.changes = thing}; }
};

/// An empty `clip` gives it back its own, as does an empty `kind` of a `Look`.
struct Clip {
    static constexpr auto kKey = "clip";
    Name clip = {};
    Name of = kSelfId;

    static Influence influence() { return {}; }
};

struct Look {
    static constexpr auto kKey = "look";
    Name kind = {};
    Name of = kSelfId;

    static Influence influence() { return {}; }
};

/// With no `to`, only the cell under `from`.
struct Raise {
    static constexpr auto kKey = "raise";
    Name from = kSelfId;
    Name to = {};
    Expression blocks = 1;

    static Influence influence() { return {.opensWay = true}; }
};

using OnThings = std::variant<Remove, Hide, Show, Spawn, Move, Clip, Look, Raise>;

} // namespace tsumiki::core::action
