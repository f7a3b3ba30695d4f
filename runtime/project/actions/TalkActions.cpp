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

Description<action::Shop> describe(const action::Shop&)
{
    using It = action::Shop;
    Field items = nameField(It::kKey, Named::Item, QT_TRANSLATE_NOOP("Text", "Sells"));
    items.count = Field::Count::List;
    Field money = nameField("money", Named::Variable, QT_TRANSLATE_NOOP("Text", "Money"));
    money.defaultValue = text(It().money);
    const auto sentence = [](const It& it) {
        QStringList names;
        for (const core::Name& item : it.items)
            names << text(item);
        return names.isEmpty()
            ? fill(Text::tr("Open a shop that only buys, for %1"), text(it.money))
            : fill(Text::tr("Open a shop that sells %1, for %2"), names.join(Text::tr(", ")), text(it.money));
    };
    return {.label = QT_TRANSLATE_NOOP("Text", "Open a shop"),
            .fields = {{&It::items, items}, {&It::money, money}},
            .sentence = sentence};
}

Description<action::Credits> describe(const action::Credits&)
{
    using It = action::Credits;
    return {.label = QT_TRANSLATE_NOOP("Text", "Roll the credits"),
            .fields = {{&It::text, wordingField(It::kKey, QT_TRANSLATE_NOOP("Text", "Text"))}},
            .sentence = [](const It& it) {
                return text(it.text).isEmpty() ? Text::tr("Roll the credits")
                                               : fill(Text::tr("Roll the credits “%1”"), text(it.text));
            }};
}

} // namespace

std::vector<ActionType> typesOf(const action::Talk& family)
{
    return describeFamily(family, QT_TRANSLATE_NOOP("Text", "Talking"),
                          [](const auto& each) { return describe(each); });
}

} // namespace tsumiki::describing
