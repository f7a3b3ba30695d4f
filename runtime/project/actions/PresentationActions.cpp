#include "project/actions/Describing.h"

#include <algorithm>

namespace tsumiki::describing {
namespace {

namespace action = core::action;

Field soundField(const char* key, const char* label, const char* none = nullptr)
{
    Field field = nameField(key, Named::Asset, label, none);
    field.assetType = AssetType::Sound;
    return field;
}

Field durationField(const char* key = "ticks")
{
    constexpr int hour = 3600 * core::kTicksPerSecond;
    return wholeField(key, 0, hour, QT_TRANSLATE_NOOP("Text", "Time"), ShownAs::TicksAsSeconds);
}

Field waitsField(bool byDefault = true)
{
    Field field = flagField("wait", QT_TRANSLATE_NOOP("Text", "Wait until it is done"));
    field.defaultValue = byDefault;
    return field;
}

Field percentField(const char* key, int least, int most, const char* label)
{
    return wholeField(key, least, most, label, ShownAs::Percent);
}

/// `sentence`, with how long it takes and whether the event goes on meanwhile.
template<typename Action> QString withDuration(const QString& sentence, const Action& it)
{
    if (it.ticks.constant() == 0)
        return sentence;
    return fill(it.waits ? Text::tr("%1, over %2 s") : Text::tr("%1, over %2 s, without waiting"), sentence,
                number(it.ticks, core::kTicksPerSecond));
}

/// Any other name is lettered in its balloon.
Field emoteField()
{
    return shown({.key = action::Emote::kKey,
                  .words = {{"surprise", QT_TRANSLATE_NOOP("Text", "Surprise")},
                            {"question", QT_TRANSLATE_NOOP("Text", "Question")},
                            {"heart", QT_TRANSLATE_NOOP("Text", "Heart")},
                            {"note", QT_TRANSLATE_NOOP("Text", "Musical note")},
                            {"anger", QT_TRANSLATE_NOOP("Text", "Anger")},
                            {"sweat", QT_TRANSLATE_NOOP("Text", "Sweat")},
                            {"sleep", QT_TRANSLATE_NOOP("Text", "Sleep")},
                            {"dots", QT_TRANSLATE_NOOP("Text", "Silence")},
                            {"idea", QT_TRANSLATE_NOOP("Text", "Idea")}}},
                 QT_TRANSLATE_NOOP("Text", "Balloon"));
}

QString emoteLabel(const QString& name)
{
    const std::vector<Field::Word> words = emoteField().words;
    const auto known = std::ranges::find_if(words, [&](const Field::Word& each) { return name == each.word; });
    return known == words.end() ? name : Text::tr(known->label);
}

Field edgeField()
{
    using enum core::PictureEdge;
    return shown({.key = "slide",
                  .sort = Field::Sort::Word,
                  .words = {{None, nullptr, QT_TRANSLATE_NOOP("Text", "Fading")},
                            {Left, "left", QT_TRANSLATE_NOOP("Text", "Sliding, at the left")},
                            {Right, "right", QT_TRANSLATE_NOOP("Text", "Sliding, at the right")},
                            {Top, "top", QT_TRANSLATE_NOOP("Text", "Sliding, at the top")},
                            {Bottom, "bottom", QT_TRANSLATE_NOOP("Text", "Sliding, at the bottom")}}},
                 QT_TRANSLATE_NOOP("Text", "Comes or goes by"));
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

Description<action::Jingle> describe(const action::Jingle&)
{
    using It = action::Jingle;
    return {.label = QT_TRANSLATE_NOOP("Text", "Play a jingle"),
            .fields = {{&It::asset, soundField(It::kKey, QT_TRANSLATE_NOOP("Text", "Sound"))}},
            .sentence = [](const It& it) { return fill(Text::tr("Play the jingle %1"), text(it.asset)); }};
}

Description<action::Ambient> describe(const action::Ambient&)
{
    using It = action::Ambient;
    return {.label = QT_TRANSLATE_NOOP("Text", "Change the ambient sound"),
            .fields = {{&It::asset,
                        soundField(It::kKey, QT_TRANSLATE_NOOP("Text", "Sound"), QT_TRANSLATE_NOOP("Text", "None"))}},
            .sentence = [](const It& it) {
                return it.asset.empty() ? Text::tr("Stop the ambient sound")
                                        : fill(Text::tr("Play the ambient sound %1"), text(it.asset));
            }};
}

QString sentenceOfPicture(const action::Picture& it)
{
    if (it.number.constant() == 1)
        return it.picture.empty() ? Text::tr("Take the picture away")
                                  : fill(Text::tr("Show the picture %1"), text(it.picture));
    return it.picture.empty() ? fill(Text::tr("Take picture number %1 away"), number(it.number))
                              : fill(Text::tr("Show the picture %1 as number %2"), text(it.picture), number(it.number));
}

Description<action::Picture> describe(const action::Picture&)
{
    using It = action::Picture;
    constexpr int shift = core::kMaxPictureShift;
    return {.label = QT_TRANSLATE_NOOP("Text", "Show a picture"),
            .fields
            = {{&It::picture,
                nameField(It::kKey, Named::Picture, QT_TRANSLATE_NOOP("Text", "Picture"),
                          QT_TRANSLATE_NOOP("Text", "None"))},
               {&It::number, wholeField("number", 1, core::kMaxPictures, QT_TRANSLATE_NOOP("Text", "Its number"))},
               {&It::x, percentField("x", -shift, shift, QT_TRANSLATE_NOOP("Text", "Right of the middle"))},
               {&It::y, percentField("y", -shift, shift, QT_TRANSLATE_NOOP("Text", "Below the middle"))},
               {&It::size, percentField("size", 1, core::kMaxPictureSize, QT_TRANSLATE_NOOP("Text", "Size"))},
               {&It::opacity, percentField("opacity", 0, 100, QT_TRANSLATE_NOOP("Text", "Opacity"))},
               {&It::edge, edgeField()},
               {&It::ticks, durationField()},
               {&It::waits, waitsField()}},
            .sentence = [](const It& it) { return withDuration(sentenceOfPicture(it), it); }};
}

Description<action::Bar> describe(const action::Bar&)
{
    using It = action::Bar;
    Field value = wholeField("value", 0, core::kMaxCoordinate, QT_TRANSLATE_NOOP("Text", "Value"));
    value.isNullable = true;
    value.rows.front().automatic = QT_TRANSLATE_NOOP("Text", "Take it away");
    const Field colour{.key = "color",
                       .sort = Field::Sort::Word,
                       .defaultValue = "blue",
                       .words = {{It::Colour::Blue, "blue", QT_TRANSLATE_NOOP("Text", "Blue")},
                                 {It::Colour::Red, "red", QT_TRANSLATE_NOOP("Text", "Red")},
                                 {It::Colour::Green, "green", QT_TRANSLATE_NOOP("Text", "Green")},
                                 {It::Colour::Yellow, "yellow", QT_TRANSLATE_NOOP("Text", "Yellow")}}};
    return {.label = QT_TRANSLATE_NOOP("Text", "Show a bar"),
            .fields = {{&It::name, shown({.key = It::kKey}, QT_TRANSLATE_NOOP("Text", "Name"))},
                       {&It::value, value},
                       {&It::max, wholeField("max", 0, core::kMaxCoordinate, QT_TRANSLATE_NOOP("Text", "Full at"))},
                       {&It::label, wordingField("label", QT_TRANSLATE_NOOP("Text", "Label"))},
                       {&It::colour, shown(colour, QT_TRANSLATE_NOOP("Text", "Colour"))}},
            .sentence = [](const It& it) {
                return it.value
                    ? fill(Text::tr("Show the bar %1: %2 out of %3"), text(it.name), number(*it.value), number(it.max))
                    : fill(Text::tr("Take the bar %1 away"), text(it.name));
            }};
}

Description<action::Fade> describe(const action::Fade&)
{
    using It = action::Fade;
    const Field way{.key = It::kKey,
                    .sort = Field::Sort::Word,
                    .defaultValue = "out",
                    .words = {{It::Way::Out, "out", QT_TRANSLATE_NOOP("Text", "Out, to black")},
                              {It::Way::In, "in", QT_TRANSLATE_NOOP("Text", "Back in")}}};
    return {.label = QT_TRANSLATE_NOOP("Text", "Fade out or in"),
            .fields = {{&It::way, shown(way, QT_TRANSLATE_NOOP("Text", "Fade"))},
                       {&It::ticks, durationField()},
                       {&It::waits, waitsField()}},
            .sentence = [](const It& it) {
                return withDuration(it.way == It::Way::Out ? Text::tr("Fade out") : Text::tr("Fade in"), it);
            }};
}

Description<action::TintScreen> describe(const action::TintScreen&)
{
    using It = action::TintScreen;
    const Field colour{.key = It::kKey,
                       .sort = Field::Sort::Colour,
                       .isNullable = true,
                       .rows = {{.label = QT_TRANSLATE_NOOP("Text", "Colour"),
                                 .shownAs = ShownAs::Colour,
                                 .automatic = QT_TRANSLATE_NOOP("Text", "None")}}};
    return {.label = QT_TRANSLATE_NOOP("Text", "Tint the screen"),
            .fields = {{&It::colour, colour},
                       {&It::strength, percentField("strength", 0, 100, QT_TRANSLATE_NOOP("Text", "Strength"))},
                       {&It::ticks, durationField()},
                       {&It::waits, waitsField()}},
            .sentence = [](const It& it) {
                if (!it.colour)
                    return withDuration(Text::tr("Clear the tint"), it);
                const QString name = '#' + QString::number(it.colour->packed(), 16).rightJustified(6, '0');
                return withDuration(fill(Text::tr("Tint the screen %1 at %2%"), name, number(it.strength)), it);
            }};
}

Description<action::Weather> describe(const action::Weather&)
{
    using It = action::Weather;
    using enum core::Precipitation;
    const Field falling{.key = It::kKey,
                        .sort = Field::Sort::Word,
                        .words = {{None, nullptr, QT_TRANSLATE_NOOP("Text", "Fine")},
                                  {Rain, "rain", QT_TRANSLATE_NOOP("Text", "Rain")},
                                  {Snow, "snow", QT_TRANSLATE_NOOP("Text", "Snow")}},
                        .isNullable = true};
    return {.label = QT_TRANSLATE_NOOP("Text", "Change the weather"),
            .fields = {{&It::falling, shown(falling, QT_TRANSLATE_NOOP("Text", "Weather"))}},
            .sentence = [](const It& it) {
                if (it.falling == None)
                    return Text::tr("Stop the rain or snow");
                return it.falling == Rain ? Text::tr("Make it rain") : Text::tr("Make it snow");
            }};
}

Description<action::Emote> describe(const action::Emote&)
{
    using It = action::Emote;
    return {.label = QT_TRANSLATE_NOOP("Text", "Emote, with a balloon"),
            .fields = {{&It::name, emoteField()},
                       {&It::of, optionalThingField("of")},
                       {&It::ticks, durationField()},
                       {&It::waits, waitsField(false)}},
            .sentence = [](const It& it) {
                return fill(it.waits ? Text::tr("Show “%1” over %2, and wait") : Text::tr("Show “%1” over %2"),
                            emoteLabel(text(it.name)), thing(it.of));
            }};
}

Description<action::Camera> describe(const action::Camera&)
{
    using It = action::Camera;
    return {.label = QT_TRANSLATE_NOOP("Text", "Point the camera"),
            .fields
            = {{&It::thing, optionalThingField(It::kKey)}, {&It::ticks, durationField()}, {&It::waits, waitsField()}},
            .sentence
            = [](const It& it) { return withDuration(fill(Text::tr("Point the camera at %1"), thing(it.thing)), it); }};
}

Description<action::Shake> describe(const action::Shake&)
{
    using It = action::Shake;
    return {.label = QT_TRANSLATE_NOOP("Text", "Shake the camera"),
            .fields = {{&It::ticks, durationField(It::kKey)}},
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
