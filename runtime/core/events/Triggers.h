#pragma once

#include "core/base/Archive.h"

// What sets an event off. `kKey` is its word in a project's files and in saved games.

namespace tsumiki::core::trigger {

struct Start {
    static constexpr auto kKey = "start";
};
struct Touch {
    static constexpr auto kKey = "touch";
};
struct Talk {
    static constexpr auto kKey = "talk";
};
struct Stomp {
    static constexpr auto kKey = "stomp";
};
struct Hit {
    static constexpr auto kKey = "hit";
};
struct Defeated {
    static constexpr auto kKey = "defeated";
};
struct Every {
    static constexpr auto kKey = "every";
    int ticks = kTicksPerSecond;
};
/// As soon as its event's condition holds.
struct When {
    static constexpr auto kKey = "when";
};
struct Press {
    static constexpr auto kKey = "press";
    /// As `keyNamed` knows it.
    Name key = u"KeyQ";
};

using Any = std::variant<Start, Touch, Talk, Stomp, Hit, Defeated, Every, When, Press>;

} // namespace tsumiki::core::trigger
