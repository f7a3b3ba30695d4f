#include "project/actions/Describing.h"

namespace tsumiki::describing {
namespace {

namespace action = core::action;

Field healthField(const char* key, const char* label)
{
    constexpr int most = 1'000'000;
    return wholeField(key, 0, most, label);
}

Description<action::Go> describe(const action::Go&)
{
    using It = action::Go;
    return {.label = QT_TRANSLATE_NOOP("Text", "Go to a map, as a door"),
            .fields = {{&It::map, nameField(It::kKey, Named::Map, QT_TRANSLATE_NOOP("Text", "Map"))},
                       {&It::at,
                        nameField("at", Named::Thing, QT_TRANSLATE_NOOP("Text", "At"),
                                  QT_TRANSLATE_NOOP("Text", "Its start"))}},
            .sentence = [](const It& it) {
                return it.at.empty() ? fill(Text::tr("Go to %1"), text(it.map))
                                     : fill(Text::tr("Go to %1, at %2"), text(it.map), thing(it.at));
            }};
}

Description<action::Launch> describe(const action::Launch&)
{
    using It = action::Launch;
    return {.label = QT_TRANSLATE_NOOP("Text", "Launch the player upward"),
            .fields
            = {{&It::height,
                wholeField(It::kKey, 0, core::kMaxSpeed / 100, QT_TRANSLATE_NOOP("Text", "Height"), ShownAs::Blocks)}},
            .sentence = [](const It& it) {
                return fill(Text::tr("Launch the player %1 blocks up"), number(it.height, core::kBlock));
            }};
}

Description<action::Hurt> describe(const action::Hurt&)
{
    using It = action::Hurt;
    return {.label = QT_TRANSLATE_NOOP("Text", "Hurt"),
            .fields = {{&It::hits, healthField(It::kKey, QT_TRANSLATE_NOOP("Text", "Damage"))},
                       {&It::of, optionalThingField("of")}},
            .sentence = [](const It& it) { return fill(Text::tr("Hurt %1 by %2"), thing(it.of), number(it.hits)); }};
}

Description<action::Heal> describe(const action::Heal&)
{
    using It = action::Heal;
    return {.label = QT_TRANSLATE_NOOP("Text", "Heal the player"),
            .fields = {{&It::hits, healthField(It::kKey, QT_TRANSLATE_NOOP("Text", "Health gained"))}},
            .sentence = [](const It& it) { return fill(Text::tr("Heal the player by %1"), number(it.hits)); }};
}

Description<action::Wear> describe(const action::Wear&)
{
    using It = action::Wear;
    return {.label = QT_TRANSLATE_NOOP("Text", "Equip an item"),
            .fields = {{&It::item, nameField(It::kKey, Named::Item, QT_TRANSLATE_NOOP("Text", "Item"))}},
            .sentence = [](const It& it) { return fill(Text::tr("Equip %1"), text(it.item)); }};
}

Description<action::Checkpoint> describe(const action::Checkpoint&)
{
    return {.label = QT_TRANSLATE_NOOP("Text", "Set a checkpoint, and save")};
}

Description<action::Save> describe(const action::Save&)
{
    return {.label = QT_TRANSLATE_NOOP("Text", "Save the game")};
}

Description<action::Win> describe(const action::Win&)
{
    return {.label = QT_TRANSLATE_NOOP("Text", "Win the game")};
}

Description<action::Lose> describe(const action::Lose&)
{
    return {.label = QT_TRANSLATE_NOOP("Text", "Lose the game")};
}

} // namespace

std::vector<ActionType> typesOf(const action::OnPlayer& family)
{
    return describeFamily(family, QT_TRANSLATE_NOOP("Text", "The player"),
                          [](const auto& each) { return describe(each); });
}

} // namespace tsumiki::describing
