#include "core/input/Keys.h"
#include "project/actions/Describing.h"

#include <QRegularExpression>

namespace tsumiki {
namespace describing {
namespace {

namespace trigger = core::trigger;

Description<trigger::Start> describe(const trigger::Start&)
{
    return {.label = QT_TRANSLATE_NOOP("Text", "When the map is entered"), .subjects = TriggerType::Subjects::Maps};
}

Description<trigger::Touch> describe(const trigger::Touch&)
{
    return {.label = QT_TRANSLATE_NOOP("Text", "When the player touches it"),
            .subjects = TriggerType::Subjects::Materials};
}

Description<trigger::Talk> describe(const trigger::Talk&)
{
    return {.label = QT_TRANSLATE_NOOP("Text", "When the player talks to it")};
}

Description<trigger::Stomp> describe(const trigger::Stomp&)
{
    return {.label = QT_TRANSLATE_NOOP("Text", "When the player lands on it"),
            .subjects = TriggerType::Subjects::Materials};
}

Description<trigger::Hit> describe(const trigger::Hit&)
{
    return {.label = QT_TRANSLATE_NOOP("Text", "When it is hit")};
}

Description<trigger::Defeated> describe(const trigger::Defeated&)
{
    return {.label = QT_TRANSLATE_NOOP("Text", "When it is defeated")};
}

Description<trigger::Every> describe(const trigger::Every&)
{
    using It = trigger::Every;
    return {.label = QT_TRANSLATE_NOOP("Text", "Every so often"),
            .fields = {{&It::ticks,
                        shown({.key = "ticks", .sort = Field::Sort::Integer, .min = 1, .max = core::kMaxCoordinate},
                              QT_TRANSLATE_NOOP("Text", "Every"), ShownAs::TicksAsSeconds)}},
            .sentence
            = [](const It& it) { return fill(Text::tr("Every %1 s"), number(it.ticks, core::kTicksPerSecond)); },
            .subjects = TriggerType::Subjects::Maps};
}

Description<trigger::When> describe(const trigger::When&)
{
    return {.label = QT_TRANSLATE_NOOP("Text", "As soon as a variable is…"), .subjects = TriggerType::Subjects::Maps};
}

schema::Check keyCodeCheck()
{
    return schema::satisfying(
        [](const Json& value) { return value.is_string() && core::keyNamed(value.get<std::string>()); },
        Text::tr("the code of a key, such as \"KeyQ\" or \"Digit1\""));
}

Description<trigger::Press> describe(const trigger::Press&)
{
    using It = trigger::Press;
    return {.label = QT_TRANSLATE_NOOP("Text", "When a key is pressed"),
            .fields = {{&It::key, shown({.key = "key", .ownCheck = keyCodeCheck}, QT_TRANSLATE_NOOP("Text", "Key"))}},
            .sentence =
                [](const It& it) {
                    static const QRegularExpression prefix("^(Key|Digit)", QRegularExpression::CaseInsensitiveOption);
                    return fill(Text::tr("When %1 is pressed"), text(it.key).remove(prefix));
                },
            .subjects = TriggerType::Subjects::Maps};
}

template<typename... Triggers> std::vector<TriggerType> describeTriggers(const std::variant<Triggers...>&)
{
    const auto typeOf = [](const auto& description) {
        return TriggerType{typeFrom<core::Trigger>(description), description.subjects};
    };
    return {typeOf(describe(Triggers()))...};
}

} // namespace
} // namespace describing

const std::vector<TriggerType>& triggerTypes()
{
    static const std::vector<TriggerType> all = describing::describeTriggers(core::Trigger());
    return all;
}

} // namespace tsumiki
