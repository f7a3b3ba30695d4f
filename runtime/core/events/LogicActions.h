#pragma once

#include "core/events/EventValues.h"

// Actions that count, decide, and say what runs next.

namespace tsumiki::core::action {

struct Set {
    static constexpr auto kKey = "set";
    VariableName variable = {};
    Expression value = 1;

    Influence influence() const { return {.writes = &variable, .value = &value}; }
};

struct Add {
    static constexpr auto kKey = "add";
    VariableName variable = {};
    Expression value = 1;

    Influence influence() const { return {.writes = &variable, .value = &value, .adds = true}; }
};

/// The target of its step is its `else`, as is that of a `Chance`.
struct If {
    static constexpr auto kKey = "if";
    Expression condition = kAlways;

    Influence influence() const { return {.reads = {&condition, 1}}; }
};

struct Chance {
    static constexpr auto kKey = "chance";
    Expression percent = 50;

    static Influence influence() { return {.isRandom = true}; }
};

/// The target of its step is what follows the loop.
struct While {
    static constexpr auto kKey = "while";
    Expression condition = kAlways;

    Influence influence() const { return {.reads = {&condition, 1}}; }
};

struct Wait {
    static constexpr auto kKey = "wait";
    Expression ticks = kTicksPerSecond;

    static Influence influence() { return {}; }
};

/// It only stands before its actions. Their steps say that they are in a scene.
struct Scene {
    static constexpr auto kKey = "scene";

    static Influence influence() { return {}; }
};

/// Its step has a target for each of its actions, which an `End` follows, and then one for what comes after them all.
struct Together {
    static constexpr auto kKey = "together";

    static Influence influence() { return {}; }
};

struct Run {
    static constexpr auto kKey = "run";
    Name event = {};
    std::map<Name, Expression> parameters = {};

    Influence influence() const { return {.passes = &parameters, .runs = event}; }
};

struct Stop {
    static constexpr auto kKey = "stop";

    static Influence influence() { return {}; }
};

struct Note {
    static constexpr auto kKey = "note";
    Name text = {};

    static Influence influence() { return {}; }
};

struct Call {
    static constexpr auto kKey = "call";
    Name function = {};

    static Influence influence() { return {.callsScript = true}; }
};

using Logic = std::variant<Set, Add, If, Chance, While, Wait, Scene, Together, Run, Stop, Note, Call>;

} // namespace tsumiki::core::action
