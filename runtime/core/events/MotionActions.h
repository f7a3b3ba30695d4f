#pragma once

#include "core/events/EventValues.h"

// Actions that have people and things go about.

namespace tsumiki::core::action {

struct Walk {
    static constexpr auto kKey = "walk";
    Name thing = kSelfId;
    Name to = kPlayerId;
    bool waits = true;

    Influence influence() const { return {.changes = thing}; }
};

struct Turn {
    static constexpr auto kKey = "turn";
    Name thing = kSelfId;
    Name to = kPlayerId;

    static Influence influence() { return {}; }
};

struct Follow {
    static constexpr auto kKey = "follow";
    Name thing = kSelfId;

    Influence influence() const { return {.changes = thing}; }
};

struct Unfollow {
    static constexpr auto kKey = "unfollow";
    Name thing = kSelfId;

    Influence influence() const { return {.changes = thing}; }
};

using Movement = std::variant<Walk, Turn, Follow, Unfollow>;

} // namespace tsumiki::core::action
