#include "project/actions/Describing.h"

namespace tsumiki::describing {
namespace {

namespace action = core::action;

Description<action::Set> describe(const action::Set&)
{
    using It = action::Set;
    return {.label = QT_TRANSLATE_NOOP("Text", "Set a variable"),
            .fields = {{&It::variable, variableField(It::kKey)}, {&It::value, valueField()}},
            .sentence = [](const It& it) { return fill(Text::tr("Set %1 to %2"), text(it.variable), it.value); }};
}

Description<action::Add> describe(const action::Add&)
{
    using It = action::Add;
    return {.label = QT_TRANSLATE_NOOP("Text", "Add to a variable"),
            .fields = {{&It::variable, variableField(It::kKey)}, {&It::value, valueField()}},
            .sentence = [](const It& it) {
                return fill(it.value < 0 ? Text::tr("Take %2 from %1") : Text::tr("Add %2 to %1"), text(it.variable),
                            std::abs(it.value));
            }};
}

Description<action::If> describe(const action::If&)
{
    using It = action::If;
    return {.label = QT_TRANSLATE_NOOP("Text", "If a variable is…"),
            .fields
            = {{&It::conditions, {.key = It::kKey, .defaultValue = Json::array(), .ownCheck = schema::conditions}}},
            .sentence =
                [](const It& it) {
                    return it.conditions.empty() ? Text::tr("Always:")
                                                 : fill(Text::tr("If %1:"), sentenceOfConditions(it.conditions));
                },
            .blocks = ActionType::Blocks::DoAndElse};
}

Description<action::Chance> describe(const action::Chance&)
{
    using It = action::Chance;
    return {.label = QT_TRANSLATE_NOOP("Text", "By random chance"),
            .fields
            = {{&It::percent, wholeField(It::kKey, 0, 100, QT_TRANSLATE_NOOP("Text", "Chance"), ShownAs::Percent)}},
            .sentence = [](const It& it) { return fill(Text::tr("%1 times out of 100:"), it.percent); },
            .blocks = ActionType::Blocks::DoAndElse};
}

Description<action::Wait> describe(const action::Wait&)
{
    using It = action::Wait;
    return {
        .label = QT_TRANSLATE_NOOP("Text", "Wait"),
        .fields
        = {{&It::ticks,
            wholeField(It::kKey, 0, core::kMaxCoordinate, QT_TRANSLATE_NOOP("Text", "Time"), ShownAs::TicksAsSeconds)}},
        .sentence = [](const It& it) { return fill(Text::tr("Wait %1 s"), number(it.ticks, core::kTicksPerSecond)); }};
}

Description<action::Run> describe(const action::Run&)
{
    using It = action::Run;
    return {.label = QT_TRANSLATE_NOOP("Text", "Run a named event"),
            .fields = {{&It::event, nameField(It::kKey, Named::Event, QT_TRANSLATE_NOOP("Text", "Event"))}},
            .sentence = [](const It& it) { return fill(Text::tr("Run %1"), text(it.event)); }};
}

Description<action::Call> describe(const action::Call&)
{
    using It = action::Call;
    return {.label = QT_TRANSLATE_NOOP("Text", "Call a function of game.js"),
            .fields = {{&It::function, shown({.key = It::kKey}, QT_TRANSLATE_NOOP("Text", "Function"))}},
            .sentence = [](const It& it) { return fill(Text::tr("Call %1() of game.js"), text(it.function)); }};
}

} // namespace

std::vector<ActionType> typesOf(const action::Logic& family)
{
    return describeFamily(family, QT_TRANSLATE_NOOP("Text", "Logic"), [](const auto& each) { return describe(each); });
}

} // namespace tsumiki::describing
