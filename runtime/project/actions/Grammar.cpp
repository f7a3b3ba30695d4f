#include "project/actions/Grammar.h"

#include "project/actions/Describing.h"

namespace tsumiki {
namespace {

/// Those whose keys it has. One whose key is only a field of another, as `wait` is of a walk, does not count.
std::vector<const ActionType*> typesIn(const Json& action)
{
    static const auto byKey = [] {
        std::map<std::string, const ActionType*> all;
        for (const ActionType& type : actionTypes())
            all[type.key] = &type;
        return all;
    }();
    std::vector<const ActionType*> named;
    for (auto member = action.begin(); action.is_object() && member != action.end(); ++member) {
        if (const auto found = byKey.find(member.key()); found != byKey.end())
            named.push_back(found->second);
    }
    const auto isOnlyField = [&](const ActionType* type) {
        const auto isIt = [&](const Field& field) { return qstrcmp(field.key, type->key) == 0; };
        return std::ranges::any_of(
            named, [&](const ActionType* other) { return other != type && std::ranges::any_of(other->fields, isIt); });
    };
    std::vector<const ActionType*> types;
    std::ranges::remove_copy_if(named, std::back_inserter(types), isOnlyField);
    return types;
}

/// Making the check of some fields takes far longer than running it, so this makes each once.
class EventChecks {
public:
    Result<> checkEvent(const Json& event, const QString& path);
    Result<> checkAction(const Json& action, const QString& path);

private:
    Result<> checkChoices(const Json& choices, const QString& path);
    Result<> checkFields(const Fields& fields, const Json& value, const QString& path);
    schema::Check actions() { return schema::list(std::bind_front(&EventChecks::checkAction, this)); }

    std::map<const Fields*, schema::Check> m_made;
};

Result<> EventChecks::checkFields(const Fields& fields, const Json& value, const QString& path)
{
    schema::Check& check = m_made[&fields];
    if (!check)
        check = checkOf(fields);
    return check(value, path);
}

Result<> EventChecks::checkChoices(const Json& choices, const QString& path)
{
    if (choices.is_array() && (choices.empty() || choices.size() > core::kMaxChoices))
        return failure(Text::tr("\"%1\" has %2 choices. Give it from 1 to %3."), path, choices.size(),
                       core::kMaxChoices);
    return schema::list([this](const Json& choice, const QString& place) {
        return checkFields(choiceFields(), choice, place).and_then([&] {
            return schema::object({{"do", actions()}})(choice, place);
        });
    })(choices, path);
}

Result<> EventChecks::checkAction(const Json& action, const QString& path)
{
    const std::vector<const ActionType*> types = typesIn(action);
    if (const std::size_t count = types.size(); count != 1) {
        QStringList keys;
        for (const ActionType& type : actionTypes()) {
            if (count == 0 || std::ranges::count(types, &type) > 0)
                keys << type.key;
        }
        return failure(count == 0 ? Text::tr("\"%1\" is no action. It must be an object with one of: %2.")
                                  : Text::tr("\"%1\" is several actions at once: %2. Give each its own { }."),
                       path, keys.join(", "));
    }
    const ActionType& type = *types.front();
    std::vector<schema::Member> blocks;
    if (type.blocks == ActionType::Blocks::DoAndElse)
        blocks = {{"do", actions()}, {"else", actions()}};
    else if (type.blocks == ActionType::Blocks::Choices)
        blocks = {{"choices", std::bind_front(&EventChecks::checkChoices, this), schema::kRequired}};
    else if (type.blocks != ActionType::Blocks::None)
        blocks = {{type.blockKey(), actions()}};
    return checkFields(type.fields, action, path).and_then([&] { return schema::object(blocks)(action, path); });
}

Result<> EventChecks::checkEvent(const Json& event, const QString& path)
{
    return checkFields(eventFields(), event, path).and_then([&] {
        std::vector<schema::Member> members{{"do", actions()}, {"else", actions()}};
        for (const Field& field : triggerTypeOf(event)->fields)
            members.push_back({field.key, schema::anything(), schema::kRequired});
        return schema::object(members)(event, path);
    });
}

/// A family that has no file of descriptions fails to link.
template<typename... Families>
std::vector<ActionType> typesOfFamilies(const std::variant<core::action::Flow, Families...>&)
{
    std::vector<ActionType> all;
    for (const std::vector<ActionType>& family : {describing::typesOf(Families())...})
        all.insert(all.end(), family.begin(), family.end());
    return all;
}

} // namespace

const char* ActionType::blockKey() const
{
    switch (blocks) {
    case Blocks::None:
        return nullptr;
    case Blocks::Own:
        return key;
    case Blocks::Choices:
        return "choices";
    default:
        return "do";
    }
}

const std::vector<ActionType>& actionTypes()
{
    static const std::vector<ActionType> all = typesOfFamilies(core::Action());
    return all;
}

const ActionType* actionTypeOf(const Json& action)
{
    const std::vector<const ActionType*> types = typesIn(action);
    return types.empty() ? nullptr : types.front();
}

const TriggerType* triggerTypeOf(const Json& event)
{
    const Json key = event.value("on", Json());
    const auto found = std::ranges::find_if(triggerTypes(), [&](const TriggerType& type) { return key == type.key; });
    return found == triggerTypes().end() ? nullptr : &*found;
}

const Fields& eventFields()
{
    using namespace describing;
    static const Fields all = [] {
        Fields fields{needed(shown({.key = "on", .sort = Field::Sort::Word}, QT_TRANSLATE_NOOP("Text", "Begins")))};
        for (const TriggerType& type : triggerTypes()) {
            fields.front().words.emplace_back(type.key, type.label);
            for (const Field& field : type.fields)
                fields.emplace_back(field).rows.front().matters
                    = [&type](const Json& event, const Settings&) { return triggerTypeOf(event) == &type; };
        }
        fields.push_back(flagField("once", QT_TRANSLATE_NOOP("Text", "Only once")));
        fields.push_back(conditionField("if", QT_TRANSLATE_NOOP("Text", "If")));
        return fields;
    }();
    return all;
}

const Fields& choiceFields()
{
    static const Fields fields{describing::needed(describing::wordingField("text", QT_TRANSLATE_NOOP("Text", "Text"))),
                               describing::conditionField("if", QT_TRANSLATE_NOOP("Text", "Only if"))};
    return fields;
}

schema::Check schema::events()
{
    return list(std::bind_front(&EventChecks::checkEvent, std::make_shared<EventChecks>()));
}

schema::Check schema::actions()
{
    return list(std::bind_front(&EventChecks::checkAction, std::make_shared<EventChecks>()));
}

} // namespace tsumiki
