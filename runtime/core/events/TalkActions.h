#pragma once

#include "core/events/EventValues.h"

// Actions that open the message box, and wait until it is answered.

namespace tsumiki::core::action {

struct Say {
    static constexpr auto kKey = "say";
    Words text = {};
    Words name = {};
    Name face = {};

    Speech speech() const { return {.text = text, .name = name, .face = face}; }
    static Influence influence() { return {}; }
};

/// Its step has a target for each choice.
struct Ask {
    static constexpr auto kKey = "ask";
    Words text = {};
    Words name = {};
    Name face = {};
    std::vector<Words> choices = {};

    Speech speech() const { return {.text = text, .name = name, .face = face, .choices = choices}; }
    static Influence influence() { return {}; }
};

using Talk = std::variant<Say, Ask>;

} // namespace tsumiki::core::action
