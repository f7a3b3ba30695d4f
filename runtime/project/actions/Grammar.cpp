#include "project/actions/Grammar.h"

#include "core/terrain/Grid.h"
#include "project/model/Settings.h"

namespace tsumiki {
namespace {

using core::Verb;

Field shown(Field field, const char* label, ShownAs shownAs = ShownAs::Itself, const char* automatic = nullptr)
{
    field.rows.push_back({Section::General, label, shownAs, automatic});
    return field;
}

Field needed(Field field)
{
    field.isRequired = true;
    return field;
}

/// With `none`, it may be null, which that stands for.
Field nameField(const char* key, Named what, const char* label, const char* none = nullptr)
{
    return shown({.key = key, .names = what, .isNullable = none != nullptr}, label, ShownAs::Itself, none);
}

Field soundField(const char* key, const char* label, const char* none = nullptr)
{
    Field field = nameField(key, Named::Asset, label, none);
    field.assetType = AssetType::Sound;
    return field;
}

Field wholeField(const char* key, int defaultValue, qint64 min, qint64 max, const char* label,
                 ShownAs as = ShownAs::Itself)
{
    return shown({.key = key, .sort = Field::Sort::Integer, .defaultValue = defaultValue, .min = min, .max = max},
                 label, as);
}

Field wordingField(const char* key, const char* label)
{
    return shown({.key = key, .sort = Field::Sort::Wording}, label);
}

Field valueField()
{
    return needed(
        wholeField("value", 1, -core::kMaxCoordinate, core::kMaxCoordinate, QT_TRANSLATE_NOOP("Text", "Value")));
}

/// Of an action that has no more to it than its key.
Fields onlyKey(const char* key)
{
    const auto isTrue = [] { return schema::satisfying([](const Json& value) { return value == true; }, "true"); };
    return {{.key = key, .sort = Field::Sort::Flag, .defaultValue = true, .ownCheck = isTrue}};
}

schema::Check conditionsCheck()
{
    return schema::list(checkOf(conditionFields()));
}

std::vector<Phrase> describePhrases()
{
    constexpr int hour = 3600 * core::kTicksPerSecond;
    constexpr int mostHits = 1'000'000;
    constexpr auto talk = QT_TRANSLATE_NOOP("Text", "Talking");
    constexpr auto logic = QT_TRANSLATE_NOOP("Text", "Logic");
    constexpr auto things = QT_TRANSLATE_NOOP("Text", "Things");
    constexpr auto player = QT_TRANSLATE_NOOP("Text", "The player");
    constexpr auto show = QT_TRANSLATE_NOOP("Text", "Sight and sound");
    constexpr auto thingLabel = QT_TRANSLATE_NOOP("Text", "Thing");
    constexpr auto variable = QT_TRANSLATE_NOOP("Text", "Variable");
    constexpr auto itself = QT_TRANSLATE_NOOP("Text", "itself");
    constexpr auto thePlayer = QT_TRANSLATE_NOOP("Text", "the player");
    constexpr auto none = QT_TRANSLATE_NOOP("Text", "None");
    constexpr auto itsOwn = QT_TRANSLATE_NOOP("Text", "Its own");
    constexpr auto time = QT_TRANSLATE_NOOP("Text", "Time");
    constexpr auto hits = QT_TRANSLATE_NOOP("Text", "Hits");
    const auto speech = [](const char* key) {
        return Fields{wordingField(key, QT_TRANSLATE_NOOP("Text", "Text")),
                      wordingField("name", QT_TRANSLATE_NOOP("Text", "Name")),
                      nameField("face", Named::Picture, QT_TRANSLATE_NOOP("Text", "Face"), none)};
    };
    const auto thing = [](const char* key, const char* defaultValue = nullptr) {
        return nameField(key, Named::Thing, thingLabel, defaultValue);
    };
    Field clip = shown({.key = "clip", .isNullable = true}, QT_TRANSLATE_NOOP("Text", "Clip"), {}, itsOwn);
    const Field effect{.key = "effect",
                       .sort = Field::Sort::Word,
                       .defaultValue = "sparkle",
                       .words = {{"sparkle", QT_TRANSLATE_NOOP("Text", "Sparkle")},
                                 {"dust", QT_TRANSLATE_NOOP("Text", "Dust")},
                                 {"splash", QT_TRANSLATE_NOOP("Text", "Splash")},
                                 {"puff", QT_TRANSLATE_NOOP("Text", "Puff")}}};
    return {
        {Verb::Say, talk, QT_TRANSLATE_NOOP("Text", "Say something"), speech("say")},
        {Verb::Ask, talk, QT_TRANSLATE_NOOP("Text", "Ask, with choices"), speech("ask"), Phrase::Blocks::Choices},
        {Verb::Set,
         logic,
         QT_TRANSLATE_NOOP("Text", "Set a variable"),
         {nameField("set", Named::Variable, variable), valueField()}},
        {Verb::Add,
         logic,
         QT_TRANSLATE_NOOP("Text", "Add to a variable"),
         {nameField("add", Named::Variable, variable), valueField()}},
        {Verb::If,
         logic,
         QT_TRANSLATE_NOOP("Text", "If a variable is…"),
         {{.key = "if", .defaultValue = Json::array(), .ownCheck = conditionsCheck}},
         Phrase::Blocks::DoAndElse},
        {Verb::Chance,
         logic,
         QT_TRANSLATE_NOOP("Text", "By random chance"),
         {wholeField("chance", 50, 0, 100, QT_TRANSLATE_NOOP("Text", "Chance"), ShownAs::Percent)},
         Phrase::Blocks::DoAndElse},
        {Verb::Wait,
         logic,
         QT_TRANSLATE_NOOP("Text", "Wait"),
         {wholeField("wait", core::kTicksPerSecond, 0, core::kMaxCoordinate, time, ShownAs::TicksAsSeconds)}},
        {Verb::Run,
         logic,
         QT_TRANSLATE_NOOP("Text", "Run a named event"),
         {nameField("run", Named::Event, QT_TRANSLATE_NOOP("Text", "Event"))}},
        {Verb::Call,
         logic,
         QT_TRANSLATE_NOOP("Text", "Call a function of game.js"),
         {shown({.key = "call"}, QT_TRANSLATE_NOOP("Text", "Function"))}},
        {Verb::Remove, things, QT_TRANSLATE_NOOP("Text", "Remove a thing"), {thing("remove")}},
        {Verb::Hide, things, QT_TRANSLATE_NOOP("Text", "Hide a thing"), {thing("hide")}},
        {Verb::Show, things, QT_TRANSLATE_NOOP("Text", "Show a hidden thing"), {thing("show")}},
        {Verb::Spawn,
         things,
         QT_TRANSLATE_NOOP("Text", "Spawn a new thing"),
         {nameField("spawn", Named::Kind, QT_TRANSLATE_NOOP("Text", "Kind")),
          nameField("at", Named::Thing, QT_TRANSLATE_NOOP("Text", "At"), itself)}},
        {Verb::Move,
         things,
         QT_TRANSLATE_NOOP("Text", "Move a thing or the player"),
         {thing("move"), needed(nameField("to", Named::Thing, QT_TRANSLATE_NOOP("Text", "To")))}},
        {Verb::Clip, things, QT_TRANSLATE_NOOP("Text", "Play a clip"), {clip, thing("of", itself)}},
        {Verb::Look,
         things,
         QT_TRANSLATE_NOOP("Text", "Change a look"),
         {nameField("look", Named::Kind, QT_TRANSLATE_NOOP("Text", "Looks like"), itsOwn), thing("of", itself)}},
        {Verb::Raise,
         things,
         QT_TRANSLATE_NOOP("Text", "Raise or lower marked cells"),
         {nameField("raise", Named::Thing, QT_TRANSLATE_NOOP("Text", "From")),
          nameField("to", Named::Thing, QT_TRANSLATE_NOOP("Text", "To"), QT_TRANSLATE_NOOP("Text", "Only that cell")),
          needed(wholeField("value", 1, -core::kMaxHeight, core::kMaxHeight, QT_TRANSLATE_NOOP("Text", "Up by"),
                            ShownAs::WholeBlocks))}},
        {Verb::Go,
         player,
         QT_TRANSLATE_NOOP("Text", "Go to a map, as a door"),
         {nameField("go", Named::Map, QT_TRANSLATE_NOOP("Text", "Map")),
          nameField("at", Named::Thing, QT_TRANSLATE_NOOP("Text", "At"), QT_TRANSLATE_NOOP("Text", "Its start"))}},
        {Verb::Launch,
         player,
         QT_TRANSLATE_NOOP("Text", "Launch the player upward"),
         {wholeField("launch", 4 * core::kBlock, 0, core::kMaxSpeed / 100, QT_TRANSLATE_NOOP("Text", "Height"),
                     ShownAs::Blocks)}},
        {Verb::Hurt,
         player,
         QT_TRANSLATE_NOOP("Text", "Hurt"),
         {wholeField("hurt", 1, 0, mostHits, hits), thing("of", thePlayer)}},
        {Verb::Heal, player, QT_TRANSLATE_NOOP("Text", "Heal the player"), {wholeField("heal", 1, 0, mostHits, hits)}},
        {Verb::Checkpoint, player, QT_TRANSLATE_NOOP("Text", "Set a checkpoint, and save"), onlyKey("checkpoint")},
        {Verb::Save, player, QT_TRANSLATE_NOOP("Text", "Save the game"), onlyKey("save")},
        {Verb::Win, player, QT_TRANSLATE_NOOP("Text", "Win the game"), onlyKey("win")},
        {Verb::Lose, player, QT_TRANSLATE_NOOP("Text", "Lose the game"), onlyKey("lose")},
        {Verb::Sound,
         show,
         QT_TRANSLATE_NOOP("Text", "Play a sound"),
         {soundField("sound", QT_TRANSLATE_NOOP("Text", "Sound"))}},
        {Verb::Music,
         show,
         QT_TRANSLATE_NOOP("Text", "Change the music"),
         {soundField("music", QT_TRANSLATE_NOOP("Text", "Music"), none)}},
        {Verb::Picture,
         show,
         QT_TRANSLATE_NOOP("Text", "Show a picture"),
         {nameField("picture", Named::Picture, QT_TRANSLATE_NOOP("Text", "Picture"), none)}},
        {Verb::Camera, show, QT_TRANSLATE_NOOP("Text", "Point the camera"), {thing("camera", thePlayer)}},
        {Verb::Shake,
         show,
         QT_TRANSLATE_NOOP("Text", "Shake the camera"),
         {wholeField("shake", core::kTicksPerSecond / 2, 0, hour, time, ShownAs::TicksAsSeconds)}},
        {Verb::Effect,
         show,
         QT_TRANSLATE_NOOP("Text", "Show a small effect"),
         {shown(effect, QT_TRANSLATE_NOOP("Text", "Effect")),
          nameField("at", Named::Thing, QT_TRANSLATE_NOOP("Text", "At"), itself)}},
    };
}

Result<> checkChoices(const Json& choices, const QString& path)
{
    if (choices.is_array() && (choices.empty() || choices.size() > core::kMaxChoices))
        return failure(Text::tr("\"%1\" has %2 choices. Give it from 1 to %3."), path, choices.size(),
                       core::kMaxChoices);
    return schema::list([](const Json& choice, const QString& place) {
        return checkOf(choiceFields())(choice, place).and_then([&] {
            return schema::object({{"do", schema::actions()}})(choice, place);
        });
    })(choices, path);
}

Result<> checkAction(const Json& action, const QString& path)
{
    const auto isIn = [&](const Phrase& phrase) { return action.is_object() && action.contains(phrase.key()); };
    const auto count = std::count_if(phrases().begin(), phrases().end(), isIn);
    if (count != 1) {
        QStringList keys;
        for (const Phrase& phrase : phrases()) {
            if (count == 0 || isIn(phrase))
                keys << phrase.key();
        }
        return failure(count == 0 ? Text::tr("\"%1\" is no action. It must be an object with one of: %2.")
                                  : Text::tr("\"%1\" is several actions at once: %2. Give each its own { }."),
                       path, keys.join(", "));
    }
    const Phrase& phrase = *phraseOf(action);
    std::vector<schema::Member> blocks;
    if (phrase.blocks == Phrase::Blocks::DoAndElse)
        blocks = {{"do", schema::actions()}, {"else", schema::actions()}};
    else if (phrase.blocks == Phrase::Blocks::Choices)
        blocks = {{"choices", checkChoices, schema::kRequired}};
    return checkOf(phrase.fields)(action, path).and_then([&] { return schema::object(blocks)(action, path); });
}

Result<> checkEvent(const Json& event, const QString& path)
{
    return checkOf(eventFields())(event, path).and_then([&] {
        return schema::object({{"ticks", schema::anything(), event["on"] == "every"},
                               {"if", conditionsCheck()},
                               {"do", schema::actions()},
                               {"else", schema::actions()}})(event, path);
    });
}

} // namespace

const std::vector<Phrase>& phrases()
{
    static const std::vector<Phrase> all = describePhrases();
    return all;
}

const Phrase* phraseOf(const Json& action)
{
    const auto found = std::find_if(phrases().begin(), phrases().end(),
                                    [&](const Phrase& phrase) { return action.contains(phrase.key()); });
    return found == phrases().end() ? nullptr : &*found;
}

const Fields& eventFields()
{
    static const Fields fields = [] {
        const Field trigger{.key = "on",
                            .sort = Field::Sort::Word,
                            .words = {{"start", QT_TRANSLATE_NOOP("Text", "When the map is entered")},
                                      {"touch", QT_TRANSLATE_NOOP("Text", "When the player touches it")},
                                      {"talk", QT_TRANSLATE_NOOP("Text", "When the player talks to it")},
                                      {"stomp", QT_TRANSLATE_NOOP("Text", "When the player lands on it")},
                                      {"hit", QT_TRANSLATE_NOOP("Text", "When it is hit")},
                                      {"defeated", QT_TRANSLATE_NOOP("Text", "When it is defeated")},
                                      {"every", QT_TRANSLATE_NOOP("Text", "Every so often")},
                                      {"when", QT_TRANSLATE_NOOP("Text", "As soon as a variable is…")}}};
        Field period = wholeField("ticks", core::kTicksPerSecond, 1, core::kMaxCoordinate,
                                  QT_TRANSLATE_NOOP("Text", "Every"), ShownAs::TicksAsSeconds);
        period.rows.back().matters
            = [](const Json& event, const Settings&) { return event.value("on", "") == "every"; };
        return Fields{needed(shown(trigger, QT_TRANSLATE_NOOP("Text", "Begins"))), period,
                      shown({.key = "once", .sort = Field::Sort::Flag, .defaultValue = false},
                            QT_TRANSLATE_NOOP("Text", "Only once"))};
    }();
    return fields;
}

const Fields& conditionFields()
{
    static const Fields fields{
        needed(nameField("var", Named::Variable, QT_TRANSLATE_NOOP("Text", "Variable"))),
        needed(shown({.key = "is",
                      .sort = Field::Sort::Word,
                      .words = {{"==", "="}, {"!=", "≠"}, {"<", "<"}, {"<=", "≤"}, {">", ">"}, {">=", "≥"}}},
                     QT_TRANSLATE_NOOP("Text", "Is"))),
        valueField()};
    return fields;
}

const Fields& choiceFields()
{
    static const Fields fields{needed(wordingField("text", QT_TRANSLATE_NOOP("Text", "Text")))};
    return fields;
}

int wordIndex(const Fields& fields, const char* key, const Json& value)
{
    const auto field
        = std::find_if(fields.begin(), fields.end(), [key](const Field& each) { return qstrcmp(each.key, key) == 0; });
    return static_cast<int>(std::find_if(field->words.begin(), field->words.end(),
                                         [&](const Field::Word& each) { return value == each.word; })
                            - field->words.begin());
}

schema::Check schema::events()
{
    return list(checkEvent);
}

schema::Check schema::actions()
{
    return list(checkAction);
}

} // namespace tsumiki
