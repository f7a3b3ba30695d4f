#include "core/terrain/Grid.h"
#include "project/actions/Describing.h"

namespace tsumiki::describing {
namespace {

namespace action = core::action;

Description<action::Remove> describe(const action::Remove&)
{
    using It = action::Remove;
    return {.label = QT_TRANSLATE_NOOP("Text", "Remove a thing"),
            .fields = {{&It::thing, thingField(It::kKey)}},
            .sentence = [](const It& it) { return fill(Text::tr("Remove %1"), thing(it.thing)); }};
}

Description<action::Hide> describe(const action::Hide&)
{
    using It = action::Hide;
    return {.label = QT_TRANSLATE_NOOP("Text", "Hide a thing"),
            .fields = {{&It::thing, thingField(It::kKey)}},
            .sentence = [](const It& it) { return fill(Text::tr("Hide %1"), thing(it.thing)); }};
}

Description<action::Show> describe(const action::Show&)
{
    using It = action::Show;
    return {.label = QT_TRANSLATE_NOOP("Text", "Show a hidden thing"),
            .fields = {{&It::thing, thingField(It::kKey)}},
            .sentence = [](const It& it) { return fill(Text::tr("Show %1"), thing(it.thing)); }};
}

Description<action::Spawn> describe(const action::Spawn&)
{
    using It = action::Spawn;
    return {.label = QT_TRANSLATE_NOOP("Text", "Spawn a new thing"),
            .fields = {{&It::kind, nameField(It::kKey, Named::Kind, QT_TRANSLATE_NOOP("Text", "Kind"))},
                       {&It::at, optionalThingField("at", QT_TRANSLATE_NOOP("Text", "At"))}},
            .sentence
            = [](const It& it) { return fill(Text::tr("Spawn a new %1 at %2"), text(it.kind), thing(it.at)); }};
}

Description<action::Move> describe(const action::Move&)
{
    using It = action::Move;
    return {.label = QT_TRANSLATE_NOOP("Text", "Move a thing or the player"),
            .fields = {{&It::thing, thingField(It::kKey)},
                       {&It::to, needed(thingField("to", QT_TRANSLATE_NOOP("Text", "To")))}},
            .sentence = [](const It& it) { return fill(Text::tr("Move %1 to %2"), thing(it.thing), thing(it.to)); }};
}

Description<action::Clip> describe(const action::Clip&)
{
    using It = action::Clip;
    return {.label = QT_TRANSLATE_NOOP("Text", "Play a clip"),
            .fields = {{&It::clip,
                        {.key = It::kKey,
                         .isNullable = true,
                         .rows = {{.label = QT_TRANSLATE_NOOP("Text", "Clip"),
                                   .automatic = QT_TRANSLATE_NOOP("Text", "Its own")}}}},
                       {&It::of, optionalThingField("of")}},
            .sentence = [](const It& it) {
                return it.clip.empty() ? fill(Text::tr("Have %1 play its own clips"), thing(it.of))
                                       : fill(Text::tr("Have %1 play the clip %2"), thing(it.of), text(it.clip));
            }};
}

Description<action::Look> describe(const action::Look&)
{
    using It = action::Look;
    return {.label = QT_TRANSLATE_NOOP("Text", "Change a look"),
            .fields = {{&It::kind,
                        nameField(It::kKey, Named::Kind, QT_TRANSLATE_NOOP("Text", "Looks like"),
                                  QT_TRANSLATE_NOOP("Text", "Its own"))},
                       {&It::of, optionalThingField("of")}},
            .sentence = [](const It& it) {
                return it.kind.empty() ? fill(Text::tr("Give %1 its own look"), thing(it.of))
                                       : fill(Text::tr("Have %1 look like %2"), thing(it.of), text(it.kind));
            }};
}

Description<action::Raise> describe(const action::Raise&)
{
    using It = action::Raise;
    return {.label = QT_TRANSLATE_NOOP("Text", "Raise or lower marked cells"),
            .fields = {{&It::from, thingField(It::kKey, QT_TRANSLATE_NOOP("Text", "From"))},
                       {&It::to,
                        nameField("to", Named::Thing, QT_TRANSLATE_NOOP("Text", "To"),
                                  QT_TRANSLATE_NOOP("Text", "Only that cell"))},
                       {&It::blocks,
                        needed(wholeField("value", -core::kMaxHeight, core::kMaxHeight,
                                          QT_TRANSLATE_NOOP("Text", "Up by"), ShownAs::WholeBlocks))}},
            .sentence = [](const It& it) {
                const QString cells = it.to.empty()
                    ? fill(Text::tr("the cell under %1"), thing(it.from))
                    : fill(Text::tr("the cells from %1 to %2"), thing(it.from), thing(it.to));
                const std::optional<int> down = amountBelowZero(it.blocks);
                return down ? fill(Text::tr("Lower %1 by %2"), cells, *down)
                            : fill(Text::tr("Raise %1 by %2"), cells, number(it.blocks));
            }};
}

} // namespace

std::vector<ActionType> typesOf(const action::OnThings& family)
{
    return describeFamily(family, QT_TRANSLATE_NOOP("Text", "Things"), [](const auto& each) { return describe(each); });
}

} // namespace tsumiki::describing
