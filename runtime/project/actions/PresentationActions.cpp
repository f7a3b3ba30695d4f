#include "project/actions/Describing.h"

namespace tsumiki::describing {
namespace {

namespace action = core::action;

Field soundField(const char* key, const char* label, const char* none = nullptr)
{
    Field field = nameField(key, Named::Asset, label, none);
    field.assetType = AssetType::Sound;
    return field;
}

Field effectField()
{
    return shown({.key = action::Effect::kKey,
                  .sort = Field::Sort::Word,
                  .words = {{"sparkle", QT_TRANSLATE_NOOP("Text", "Sparkle")},
                            {"dust", QT_TRANSLATE_NOOP("Text", "Dust")},
                            {"splash", QT_TRANSLATE_NOOP("Text", "Splash")},
                            {"puff", QT_TRANSLATE_NOOP("Text", "Puff")}}},
                 QT_TRANSLATE_NOOP("Text", "Effect"));
}

Description<action::Sound> describe(const action::Sound&)
{
    using It = action::Sound;
    return {.label = QT_TRANSLATE_NOOP("Text", "Play a sound"),
            .fields = {{&It::asset, soundField(It::kKey, QT_TRANSLATE_NOOP("Text", "Sound"))}},
            .sentence = [](const It& it) { return fill(Text::tr("Play the sound %1"), text(it.asset)); }};
}

Description<action::Music> describe(const action::Music&)
{
    using It = action::Music;
    return {
        .label = QT_TRANSLATE_NOOP("Text", "Change the music"),
        .fields
        = {{&It::asset, soundField(It::kKey, QT_TRANSLATE_NOOP("Text", "Music"), QT_TRANSLATE_NOOP("Text", "None"))}},
        .sentence = [](const It& it) {
            return it.asset.empty() ? Text::tr("Stop the music") : fill(Text::tr("Play the music %1"), text(it.asset));
        }};
}

Description<action::Picture> describe(const action::Picture&)
{
    using It = action::Picture;
    return {.label = QT_TRANSLATE_NOOP("Text", "Show a picture"),
            .fields = {{&It::picture,
                        nameField(It::kKey, Named::Picture, QT_TRANSLATE_NOOP("Text", "Picture"),
                                  QT_TRANSLATE_NOOP("Text", "None"))}},
            .sentence = [](const It& it) {
                return it.picture.empty() ? Text::tr("Take the picture away")
                                          : fill(Text::tr("Show the picture %1"), text(it.picture));
            }};
}

Description<action::Camera> describe(const action::Camera&)
{
    using It = action::Camera;
    return {.label = QT_TRANSLATE_NOOP("Text", "Point the camera"),
            .fields = {{&It::thing, optionalThingField(It::kKey)}},
            .sentence = [](const It& it) { return fill(Text::tr("Point the camera at %1"), thing(it.thing)); }};
}

Description<action::Shake> describe(const action::Shake&)
{
    using It = action::Shake;
    constexpr int hour = 3600 * core::kTicksPerSecond;
    return {.label = QT_TRANSLATE_NOOP("Text", "Shake the camera"),
            .fields
            = {{&It::ticks, wholeField(It::kKey, 0, hour, QT_TRANSLATE_NOOP("Text", "Time"), ShownAs::TicksAsSeconds)}},
            .sentence = [](const It& it) {
                return fill(Text::tr("Shake the camera for %1 s"), number(it.ticks, core::kTicksPerSecond));
            }};
}

Description<action::Effect> describe(const action::Effect&)
{
    using It = action::Effect;
    return {.label = QT_TRANSLATE_NOOP("Text", "Show a small effect"),
            .fields
            = {{&It::effect, effectField()}, {&It::at, optionalThingField("at", QT_TRANSLATE_NOOP("Text", "At"))}},
            .sentence = [](const It& it) {
                return fill(Text::tr("Show “%1” at %2"), Text::tr(effectField().wordSpelled(text(it.effect)).label),
                            thing(it.at));
            }};
}

Description<action::Signal> describe(const action::Signal&)
{
    using It = action::Signal;
    return {.label = QT_TRANSLATE_NOOP("Text", "Send a signal, with its sound"),
            .fields
            = {{&It::name, shown({.key = It::kKey}, QT_TRANSLATE_NOOP("Text", "Name"))},
               {&It::unlessSafe, flagField("unlessSafe", QT_TRANSLATE_NOOP("Text", "Only if the player can be hurt"))}},
            .sentence = [](const It& it) {
                return fill(it.unlessSafe ? Text::tr("Send the signal %1, if the player can be hurt")
                                          : Text::tr("Send the signal %1"),
                            text(it.name));
            }};
}

} // namespace

std::vector<ActionType> typesOf(const action::Presentation& family)
{
    return describeFamily(family, QT_TRANSLATE_NOOP("Text", "Sight and sound"),
                          [](const auto& each) { return describe(each); });
}

} // namespace tsumiki::describing
