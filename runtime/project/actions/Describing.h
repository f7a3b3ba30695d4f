#pragma once

#include "project/actions/Grammar.h"
#include "project/expressions/ExpressionCompiler.h"

/// What the files of this folder describe actions and triggers with.
namespace tsumiki::describing {

// Fields

Field shown(Field field, const char* label, ShownAs shownAs = ShownAs::Itself);
Field needed(Field field);
/// With `none`, it may be null, which that stands for.
Field nameField(const char* key, Named what, const char* label, const char* none = nullptr);
Field variableField(const char* key);
Field thingField(const char* key, const char* label = nullptr);
/// It may be left out, and then has its member's default.
Field optionalThingField(const char* key, const char* label = nullptr);
/// A number in that range, or an expression.
Field wholeField(const char* key, qint64 min, qint64 max, const char* label, ShownAs shownAs = ShownAs::Itself);
/// What a variable is given.
Field valueField(bool mayBeText);
Field conditionField(const char* key, const char* label);
Field wordingField(const char* key, const char* label);
Field flagField(const char* key, const char* label);

// A field's default is the initialiser of the member that it is read into.
Field withDefault(Field field, int value);
Field withDefault(Field field, const core::Expression& value);
Field withDefault(Field field, const core::Name& value);
template<typename Value> Field withDefault(Field field, const Value& /*value*/)
{
    return field;
}

// `json` has passed the field's check, and is not null.
void readInto(core::Name& name, const Json& json);
void readInto(std::vector<core::Name>& names, const Json& json);
void readInto(core::Words& words, const Json& json);
void readInto(core::VariableName& variable, const Json& json);
void readInto(std::map<core::Name, core::Expression>& expressions, const Json& json);
void readInto(std::optional<core::Rgb>& colour, const Json& json);
template<typename Number> void readInto(Number& number, const Json& json)
{
    number = json.get<Number>();
}

void readField(core::Expression& expression, const Json& json, const Field& field);
inline void readField(std::optional<core::Expression>& expression, const Json& json, const Field& field)
{
    readField(expression.emplace(), json, field);
}
template<typename Value> void readField(Value& value, const Json& json, [[maybe_unused]] const Field& field)
{
    if constexpr (std::is_enum_v<Value>)
        value = static_cast<Value>(field.wordSpelled(json).value);
    else
        readInto(value, json);
}

/// A field of the JSON, and the member that it is read into.
template<typename Type> struct Binding {
    template<typename Value> Binding(Value Type::*member, Field unbound)
        : field(withDefault(std::move(unbound), Type().*member)),
          read([member](Type& value, const Json& json, const Field& bound) { readField(value.*member, json, bound); })
    {
    }

    Field field;
    std::function<void(Type&, const Json&, const Field&)> read;
};

template<typename Type> struct Description {
    const char* label = "";
    /// An action with none is only its key, as in `{"win": true}`.
    std::vector<Binding<Type>> fields = {};
    /// Without one, its label is its sentence.
    QString (*sentence)(const Type&) = nullptr;
    /// An action's.
    ActionType::Blocks blocks = ActionType::Blocks::None;
    /// A trigger's.
    TriggerType::Subjects subjects = TriggerType::Subjects::Things;
};

// Sentences. The author's own words in them are only ever shown as plain text.

inline QString text(const core::Name& name)
{
    return QString::fromStdU16String(name);
}
/// In the studio's language, on one line, and cut short.
QString text(const core::Words& words);
/// "itself" and "the player" in words.
QString thing(const core::Name& id);
/// `value / per`, to two decimals.
QString number(int value, int per);
/// An expression is divided by `per` as it is shown, and is in brackets unless it is one word.
QString number(const core::Expression& value, int per = 1);
/// With × and ≥.
QString text(const core::Expression& expression);
QString text(const core::VariableName& variable);
/// Nothing unless it is a plain number below 0.
std::optional<int> amountBelowZero(const core::Expression& value);

// From descriptions to types

template<typename Type> Type read(const Description<Type>& description, const Json& json)
{
    Type value;
    for (const Binding<Type>& each : description.fields) {
        if (const auto found = json.find(each.field.key); found != json.end() && !found->is_null())
            each.read(value, *found, each.field);
    }
    if constexpr (requires { value.choices; }) {
        for (const Json& choice : json["choices"]) {
            readInto(value.choices.emplace_back(), choice["text"]);
            value.conditions.push_back(compileCondition(choice.value("if", Json())));
        }
    }
    return value;
}

template<typename Compiled, typename Type> DescribedType<Compiled> typeFrom(const Description<Type>& description)
{
    DescribedType<Compiled> type{.key = Type::kKey, .label = description.label};
    for (const Binding<Type>& each : description.fields)
        type.fields.push_back(each.field);
    type.compile = [description](const Json& json) { return Compiled(read(description, json)); };
    type.sentence = [description](const Json& json) {
        return description.sentence ? description.sentence(read(description, json)) : Text::tr(description.label);
    };
    return type;
}

ActionType actionTypeFrom(DescribedType<core::Action> type, const char* group, ActionType::Blocks blocks);

/// `describe` is called with each of a family's actions, so one that has no description fails to compile.
template<typename... Actions, typename Describe>
std::vector<ActionType> describeFamily(const std::variant<Actions...>& /*family*/, const char* group, Describe describe)
{
    const auto typeOf = [group](const auto& description) {
        return actionTypeFrom(typeFrom<core::Action>(description), group, description.blocks);
    };
    return {typeOf(describe(Actions()))...};
}

std::vector<ActionType> typesOf(const core::action::Talk& family);
std::vector<ActionType> typesOf(const core::action::Logic& family);
std::vector<ActionType> typesOf(const core::action::OnThings& family);
std::vector<ActionType> typesOf(const core::action::Movement& family);
std::vector<ActionType> typesOf(const core::action::OnPlayer& family);
std::vector<ActionType> typesOf(const core::action::Presentation& family);

} // namespace tsumiki::describing
