#pragma once

#include "core/events/EventValues.h"

// Actions that open the message box, and wait until it is answered.

namespace tsumiki::core::action {

struct Say {
    static constexpr auto kKey = "say";
    Words text = {};
    Words name = {};
    Name face = {};

    static Influence influence() { return {}; }
};

/// Its step has a target for each choice, and then one for when none is offered.
struct Ask {
    static constexpr auto kKey = "ask";
    Words text = {};
    Words name = {};
    Name face = {};
    std::vector<Words> choices = {};
    /// For each of those.
    std::vector<Expression> conditions = {};

    Influence influence() const { return {.reads = conditions}; }
};

struct Input {
    static constexpr auto kKey = "input";
    VariableName variable = {};
    Words prompt = {};

    Influence influence() const { return {.writes = &variable}; }
};

/// It takes the message box's turn, so all stands still until it is closed.
struct Shop {
    static constexpr auto kKey = "shop";
    std::vector<Name> items = {};
    VariableName money = {u"gold"};

    Influence influence() const { return {.writes = &money, .sells = items}; }
};

/// To the rules it is a plain message. The player rolls it, and closes it at its end.
struct Credits {
    static constexpr auto kKey = "credits";
    Words text = {};

    static Influence influence() { return {}; }
};

using Talk = std::variant<Say, Ask, Input, Shop, Credits>;

} // namespace tsumiki::core::action
