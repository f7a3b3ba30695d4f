#include "project/actions/Describing.h"

namespace tsumiki::describing {
namespace {

namespace action = core::action;

template<typename It> std::vector<Binding<It>> speechFields()
{
    return {{&It::text, wordingField(It::kKey, QT_TRANSLATE_NOOP("Text", "Text"))},
            {&It::name, wordingField("name", QT_TRANSLATE_NOOP("Text", "Name"))},
            {&It::face,
             nameField("face", Named::Picture, QT_TRANSLATE_NOOP("Text", "Face"), QT_TRANSLATE_NOOP("Text", "None"))}};
}

Description<action::Say> describe(const action::Say&)
{
    const auto sentence = [](const action::Say& it) {
        return text(it.name).isEmpty() ? fill(Text::tr("Say “%1”"), text(it.text))
                                       : fill(Text::tr("%1 says “%2”"), text(it.name), text(it.text));
    };
    return {.label = QT_TRANSLATE_NOOP("Text", "Say something"),
            .fields = speechFields<action::Say>(),
            .sentence = sentence};
}

Description<action::Ask> describe(const action::Ask&)
{
    const auto sentence = [](const action::Ask& it) {
        return text(it.name).isEmpty() ? fill(Text::tr("Ask “%1”"), text(it.text))
                                       : fill(Text::tr("%1 asks “%2”"), text(it.name), text(it.text));
    };
    return {.label = QT_TRANSLATE_NOOP("Text", "Ask, with choices"),
            .fields = speechFields<action::Ask>(),
            .sentence = sentence,
            .blocks = ActionType::Blocks::Choices};
}

Description<action::Input> describe(const action::Input&)
{
    using It = action::Input;
    return {.label = QT_TRANSLATE_NOOP("Text", "Have the player type a name or a text"),
            .fields = {{&It::variable, variableField(It::kKey)},
                       {&It::prompt, wordingField("prompt", QT_TRANSLATE_NOOP("Text", "Question"))}},
            .sentence = [](const It& it) {
                return text(it.prompt).isEmpty()
                    ? fill(Text::tr("Have the player type %1"), text(it.variable))
                    : fill(Text::tr("Ask “%2”, and have the player type %1"), text(it.variable), text(it.prompt));
            }};
}

} // namespace

std::vector<ActionType> typesOf(const action::Talk& family)
{
    return describeFamily(family, QT_TRANSLATE_NOOP("Text", "Talking"),
                          [](const auto& each) { return describe(each); });
}

} // namespace tsumiki::describing
