#include "project/actions/Describing.h"

namespace tsumiki::describing {
namespace {

namespace action = core::action;

Description<action::Set> describe(const action::Set&)
{
    using It = action::Set;
    return {.label = QT_TRANSLATE_NOOP("Text", "Set a variable"),
            .fields = {{&It::variable, variableField(It::kKey)}, {&It::value, valueField(true)}},
            .sentence = [](const It& it) { return fill(Text::tr("Set %1 to %2"), text(it.variable), text(it.value)); }};
}

Description<action::Add> describe(const action::Add&)
{
    using It = action::Add;
    return {.label = QT_TRANSLATE_NOOP("Text", "Add to a variable"),
            .fields = {{&It::variable, variableField(It::kKey)}, {&It::value, valueField(false)}},
            .sentence = [](const It& it) {
                const std::optional<int> taken = amountBelowZero(it.value);
                return taken ? fill(Text::tr("Take %2 from %1"), text(it.variable), *taken)
                             : fill(Text::tr("Add %2 to %1"), text(it.variable), text(it.value));
            }};
}

Description<action::If> describe(const action::If&)
{
    using It = action::If;
    return {.label = QT_TRANSLATE_NOOP("Text", "If a variable is…"),
            .fields = {{&It::condition, conditionField(It::kKey, QT_TRANSLATE_NOOP("Text", "If"))}},
            .sentence =
                [](const It& it) {
                    return it.condition.constant() ? Text::tr("Always:") : fill(Text::tr("If %1:"), text(it.condition));
                },
            .blocks = ActionType::Blocks::DoAndElse};
}

Description<action::Chance> describe(const action::Chance&)
{
    using It = action::Chance;
    return {.label = QT_TRANSLATE_NOOP("Text", "By random chance"),
            .fields
            = {{&It::percent, wholeField(It::kKey, 0, 100, QT_TRANSLATE_NOOP("Text", "Chance"), ShownAs::Percent)}},
            .sentence = [](const It& it) { return fill(Text::tr("%1 times out of 100:"), number(it.percent)); },
            .blocks = ActionType::Blocks::DoAndElse};
}

Description<action::While> describe(const action::While&)
{
    using It = action::While;
    return {.label = QT_TRANSLATE_NOOP("Text", "Repeat in a loop, while…"),
            .fields = {{&It::condition, conditionField(It::kKey, QT_TRANSLATE_NOOP("Text", "While"))}},
            .sentence =
                [](const It& it) {
                    return it.condition.constant() ? Text::tr("Again and again:")
                                                   : fill(Text::tr("While %1:"), text(it.condition));
                },
            .blocks = ActionType::Blocks::Do};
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

Description<action::Scene> describe(const action::Scene&)
{
    return {.label = QT_TRANSLATE_NOOP("Text", "Play a scene (a cutscene)"),
            .sentence = [](const action::Scene&) { return Text::tr("A scene:"); },
            .blocks = ActionType::Blocks::Own};
}

Description<action::Together> describe(const action::Together&)
{
    return {.label = QT_TRANSLATE_NOOP("Text", "At the same time"),
            .sentence = [](const action::Together&) { return Text::tr("At the same time:"); },
            .blocks = ActionType::Blocks::Own};
}

Description<action::Run> describe(const action::Run&)
{
    using It = action::Run;
    Field parameters
        = wholeField("with", -core::kMaxCoordinate, core::kMaxCoordinate, QT_TRANSLATE_NOOP("Text", "With"));
    parameters.count = Field::Count::Dictionary;
    parameters.mayBeText = true;
    return {.label = QT_TRANSLATE_NOOP("Text", "Run a named event"),
            .fields = {{&It::event, nameField(It::kKey, Named::Event, QT_TRANSLATE_NOOP("Text", "Event"))},
                       {&It::parameters, parameters}},
            .sentence = [](const It& it) {
                QStringList given;
                for (const auto& [name, value] : it.parameters)
                    given << text(name) + " = " + text(value);
                return given.isEmpty() ? fill(Text::tr("Run %1"), text(it.event))
                                       : fill(Text::tr("Run %1, with %2"), text(it.event), given.join(", "));
            }};
}

Description<action::Stop> describe(const action::Stop&)
{
    return {.label = QT_TRANSLATE_NOOP("Text", "Stop this event")};
}

Description<action::Note> describe(const action::Note&)
{
    using It = action::Note;
    return {.label = QT_TRANSLATE_NOOP("Text", "Write a note"),
            .fields = {{&It::text, shown({.key = It::kKey}, QT_TRANSLATE_NOOP("Text", "Note"))}},
            .sentence = [](const It& it) { return fill(Text::tr("Note: %1"), text(core::Words(it.text))); }};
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
