#pragma once

#include "core/events/EventValues.h"

// Actions that count, decide, and say what runs next.

namespace tsumiki::core::action {

struct Set {
    static constexpr auto kKey = "set";
    Name variable = {};
    int value = 1;

    Influence influence() const { return {.writes = variable}; }
};

struct Add {
    static constexpr auto kKey = "add";
    Name variable = {};
    int value = 1;

    Influence influence() const { return {.writes = variable, .adds = value}; }
};

/// The target of its step is its `else`, as is that of a `Chance`.
struct If {
    static constexpr auto kKey = "if";
    std::vector<Condition> conditions = {};

    Influence influence() const { return {.reads = conditions}; }
};

struct Chance {
    static constexpr auto kKey = "chance";
    int percent = 50;

    static Influence influence() { return {.isRandom = true}; }
};

struct Wait {
    static constexpr auto kKey = "wait";
    int ticks = kTicksPerSecond;

    static Influence influence() { return {}; }
};

struct Run {
    static constexpr auto kKey = "run";
    Name event = {};

    Influence influence() const { return {.runs = event}; }
};

struct Call {
    static constexpr auto kKey = "call";
    Name function = {};

    static Influence influence() { return {.callsScript = true}; }
};

using Logic = std::variant<Set, Add, If, Chance, Wait, Run, Call>;

} // namespace tsumiki::core::action
