#include "project/actions/Describing.h"

namespace tsumiki::describing {
namespace {

namespace action = core::action;

Description<action::Walk> describe(const action::Walk&)
{
    using It = action::Walk;
    Field waits = flagField("wait", QT_TRANSLATE_NOOP("Text", "Wait until it is there"));
    waits.defaultValue = It().waits;
    return {.label = QT_TRANSLATE_NOOP("Text", "Walk to a place"),
            .fields = {{&It::thing, thingField(It::kKey, QT_TRANSLATE_NOOP("Text", "Who"))},
                       {&It::to, needed(thingField("to", QT_TRANSLATE_NOOP("Text", "To")))},
                       {&It::waits, waits}},
            .sentence = [](const It& it) {
                return fill(it.waits ? Text::tr("Have %1 walk to %2") : Text::tr("Have %1 walk to %2, without waiting"),
                            thing(it.thing), thing(it.to));
            }};
}

Description<action::Turn> describe(const action::Turn&)
{
    using It = action::Turn;
    return {.label = QT_TRANSLATE_NOOP("Text", "Turn to face"),
            .fields = {{&It::thing, thingField(It::kKey, QT_TRANSLATE_NOOP("Text", "Who"))},
                       {&It::to, needed(thingField("to", QT_TRANSLATE_NOOP("Text", "Toward")))}},
            .sentence
            = [](const It& it) { return fill(Text::tr("Have %1 turn to %2"), thing(it.thing), thing(it.to)); }};
}

Description<action::Follow> describe(const action::Follow&)
{
    using It = action::Follow;
    return {.label = QT_TRANSLATE_NOOP("Text", "Follow the player, as a companion"),
            .fields = {{&It::thing, thingField(It::kKey, QT_TRANSLATE_NOOP("Text", "Who"))}},
            .sentence = [](const It& it) { return fill(Text::tr("Have %1 follow the player"), thing(it.thing)); }};
}

Description<action::Unfollow> describe(const action::Unfollow&)
{
    using It = action::Unfollow;
    return {.label = QT_TRANSLATE_NOOP("Text", "Stop following"),
            .fields = {{&It::thing, thingField(It::kKey, QT_TRANSLATE_NOOP("Text", "Who"))}},
            .sentence = [](const It& it) { return fill(Text::tr("Have %1 stop following"), thing(it.thing)); }};
}

} // namespace

std::vector<ActionType> typesOf(const action::Movement& family)
{
    return describeFamily(family, QT_TRANSLATE_NOOP("Text", "Walking and companions"),
                          [](const auto& each) { return describe(each); });
}

} // namespace tsumiki::describing
