#pragma once

#include "core/events/Events.h"
#include "project/schema/Field.h"

// What events can say. A project keeps them as JSON, in which an action's type is told by the key that it has. Each
// type is described once, in its family's file: for checking, compiling, renaming, sentences, and the studio's menus
// and forms. Labels are English, marked for translation in the context `Text`.

namespace tsumiki {

inline const QString kSelfId = QString::fromUtf16(core::kSelfId);
inline const QString kPlayerId = QString::fromUtf16(core::kPlayerId);

/// A type of action or of trigger, for code that works on any one's JSON. That JSON has passed the check.
template<typename Compiled> struct DescribedType {
    const char* key = "";
    const char* label = "";
    Fields fields = {};
    std::function<Compiled(const Json&)> compile = {};
    std::function<QString(const Json&)> sentence = {};

    template<typename Type> bool is() const { return qstrcmp(key, Type::kKey) == 0; }
};

/// Its first field has its key, unless its block has. Blocks are not among its fields.
struct ActionType : DescribedType<core::Action> {
    /// An `Own` block is under the action's own key.
    enum class Blocks { None, Do, DoAndElse, Own, Choices };

    const char* group = "";
    Blocks blocks = Blocks::None;

    /// Of its first list of actions or of choices. Null where it has none.
    const char* blockKey() const;
};

/// Its fields lie in the event, beside `on`.
struct TriggerType : DescribedType<core::Trigger> {
    /// What it can happen to. Each includes those before it.
    enum class Subjects { Things, Materials, Maps };

    Subjects subjects = Subjects::Things;
};

const std::vector<ActionType>& actionTypes();
/// Null for what is no action.
const ActionType* actionTypeOf(const Json& action);
const std::vector<TriggerType>& triggerTypes();
/// Null for a named event, which has none.
const TriggerType* triggerTypeOf(const Json& event);

/// But for its `do` and `else`.
const Fields& eventFields();
const Fields& choiceFields();

namespace schema {
Check events();
Check actions();
} // namespace schema

} // namespace tsumiki
