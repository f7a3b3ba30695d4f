#pragma once

#include "core/events/Events.h"
#include "project/schema/Field.h"

// What events can say. An action's sort is told by which key it has, and its blocks hold more actions, so events stay
// JSON, and each sort is described here once: for checking, compiling, renaming, and the studio's menu and forms.

namespace tsumiki {

inline const QString kSelfId = "self";
inline const QString kPlayerId = "player";

/// One sort of action. Its texts are English, marked for translation in the context `Text`.
struct Phrase {
    enum class Blocks { None, DoAndElse, Choices };

    core::Verb verb;
    const char* group;
    const char* label;
    /// The first one's key is the one that tells it. Conditions and blocks are not among them.
    Fields fields;
    Blocks blocks = Blocks::None;

    const char* key() const { return fields.front().key; }
};

const std::vector<Phrase>& phrases();
/// Null for what is no action.
const Phrase* phraseOf(const Json& action);

/// But for its `if`, `do` and `else`.
const Fields& eventFields();
const Fields& conditionFields();
const Fields& choiceFields();
/// The place of `value` among the words of the field with that key, which is its value as the core's enum.
int wordIndex(const Fields& fields, const char* key, const Json& value);

namespace schema {
Check events();
Check actions();
} // namespace schema

} // namespace tsumiki
