#include "editor/events/Sentences.h"

#include "project/actions/Grammar.h"
#include "project/model/Project.h"

#include <QLocale>

namespace tsumiki {
namespace {

QString wordsOf(const Json& text)
{
    constexpr qsizetype longest = 120;
    const QString words = Wording::fromJson(text).shown().simplified();
    return words.size() > longest ? words.left(longest) + QChar(0x2026) : words;
}

QString numberOf(const Json& value, int per = 1)
{
    return QLocale::c().toString(std::round(value.get<double>() * 100 / per) / 100, 'f',
                                 QLocale::FloatingPointShortest);
}

QString labelOfWord(const Fields& fields, const char* key, const Json& value)
{
    const auto field
        = std::find_if(fields.begin(), fields.end(), [key](const Field& each) { return qstrcmp(each.key, key) == 0; });
    return Text::tr(field->words.at(wordIndex(fields, key, value)).label);
}

QString conditionsOf(const Json& holder)
{
    QStringList parts;
    for (const Json& each : holder.value("if", Json::array()))
        parts << fill("%1 %2 %3", each["var"].get<QString>(), labelOfWord(conditionFields(), "is", each["is"]),
                      numberOf(each["value"]));
    return parts.join(Text::tr(" and "));
}

/// One action's keys, as words.
struct Wordings {
    bool has(const char* key) const { return !action.value(key, Json()).is_null(); }
    QString name(const char* key) const { return action.value(key, QString()); }
    QString number(const char* key, int per = 1) const { return numberOf(action[key], per); }
    QString thing(const char* key, const QString& defaultValue = kSelfId) const
    {
        const QString id = has(key) ? name(key) : defaultValue;
        return id == kSelfId ? Text::tr("itself") : id == kPlayerId ? Text::tr("the player") : id;
    }

    const Json& action;
};

QString sentenceOfSpeech(const Json& action, bool asks)
{
    const QString text = wordsOf(action[asks ? "ask" : "say"]);
    const QString name = wordsOf(action.value("name", Json()));
    if (name.isEmpty())
        return fill(asks ? Text::tr("Ask “%1”") : Text::tr("Say “%1”"), text);
    return fill(asks ? Text::tr("%1 asks “%2”") : Text::tr("%1 says “%2”"), name, text);
}

QString sentenceOfRaise(const Wordings& it)
{
    const int blocks = it.action["value"].get<int>();
    const QString cells = it.has("to") ? fill(Text::tr("the cells from %1 to %2"), it.thing("raise"), it.thing("to"))
                                       : fill(Text::tr("the cell under %1"), it.thing("raise"));
    return fill(blocks < 0 ? Text::tr("Lower %1 by %2") : Text::tr("Raise %1 by %2"), cells, std::abs(blocks));
}

} // namespace

QString sentenceOfEvent(const Json& event)
{
    if (!event.contains("on"))
        return Text::tr("When it is run:");
    const QString conditions = conditionsOf(event);
    QString sentence = event["on"] == "every"
        ? fill(Text::tr("Every %1 s"), numberOf(event["ticks"], core::kTicksPerSecond))
        : labelOfWord(eventFields(), "on", event["on"]);
    if (!conditions.isEmpty())
        sentence = event["on"] == "when" ? fill(Text::tr("As soon as %1"), conditions)
                                         : fill(Text::tr("%1, if %2"), sentence, conditions);
    return fill(event.value("once", false) ? Text::tr("%1, only once:") : Text::tr("%1:"), sentence);
}

QString sentenceOfAction(const Json& action)
{
    using enum core::Verb;
    const Phrase& phrase = *phraseOf(action);
    const char* key = phrase.key();
    const Wordings it{action};
    switch (phrase.verb) {
    case Say:
    case Ask:
        return sentenceOfSpeech(action, phrase.verb == Ask);
    case Set:
        return fill(Text::tr("Set %1 to %2"), it.name(key), it.number("value"));
    case Add:
        return fill(action["value"] < 0 ? Text::tr("Take %2 from %1") : Text::tr("Add %2 to %1"), it.name(key),
                    it.number("value").remove('-'));
    case If:
        return action[key].empty() ? Text::tr("Always:") : fill(Text::tr("If %1:"), conditionsOf(action));
    case Chance:
        return fill(Text::tr("%1 times out of 100:"), it.number(key));
    case Wait:
        return fill(Text::tr("Wait %1 s"), it.number(key, core::kTicksPerSecond));
    case Run:
        return fill(Text::tr("Run %1"), it.name(key));
    case Call:
        return fill(Text::tr("Call %1() of game.js"), it.name(key));
    case Remove:
        return fill(Text::tr("Remove %1"), it.thing(key));
    case Hide:
        return fill(Text::tr("Hide %1"), it.thing(key));
    case Show:
        return fill(Text::tr("Show %1"), it.thing(key));
    case Spawn:
        return fill(Text::tr("Spawn a new %1 at %2"), it.name(key), it.thing("at"));
    case Move:
        return fill(Text::tr("Move %1 to %2"), it.thing(key), it.thing("to"));
    case Clip:
        return it.has(key) ? fill(Text::tr("Have %1 play the clip %2"), it.thing("of"), it.name(key))
                           : fill(Text::tr("Have %1 play its own clips"), it.thing("of"));
    case Look:
        return it.has(key) ? fill(Text::tr("Have %1 look like %2"), it.thing("of"), it.name(key))
                           : fill(Text::tr("Give %1 its own look"), it.thing("of"));
    case Raise:
        return sentenceOfRaise(it);
    case Go:
        return it.has("at") ? fill(Text::tr("Go to %1, at %2"), it.name(key), it.thing("at"))
                            : fill(Text::tr("Go to %1"), it.name(key));
    case Launch:
        return fill(Text::tr("Launch the player %1 blocks up"), it.number(key, core::kBlock));
    case Hurt:
        return fill(Text::tr("Hurt %1 by %2"), it.thing("of", kPlayerId), it.number(key));
    case Heal:
        return fill(Text::tr("Heal the player by %1"), it.number(key));
    case Sound:
        return fill(Text::tr("Play the sound %1"), it.name(key));
    case Music:
        return it.has(key) ? fill(Text::tr("Play the music %1"), it.name(key)) : Text::tr("Stop the music");
    case Picture:
        return it.has(key) ? fill(Text::tr("Show the picture %1"), it.name(key)) : Text::tr("Take the picture away");
    case Camera:
        return fill(Text::tr("Point the camera at %1"), it.thing(key, kPlayerId));
    case Effect:
        return fill(Text::tr("Show “%1” at %2"), labelOfWord(phrase.fields, key, action[key]), it.thing("at"));
    case Shake:
        return fill(Text::tr("Shake the camera for %1 s"), it.number(key, core::kTicksPerSecond));
    default:
        return Text::tr(phrase.label);
    }
}

QString sentenceOfChoice(const Json& choice)
{
    return fill(Text::tr("If they choose “%1”:"), wordsOf(choice["text"]));
}

QString titleOf(const Project& project, const EventOwner& owner)
{
    switch (owner.sort) {
    case EventOwner::Sort::Map:
        return fill(Text::tr("The map %1"), owner.name);
    case EventOwner::Sort::Thing:
        return fill(Text::tr("%1, on %2"), keyOf(project, owner).section('/', 2), owner.name);
    case EventOwner::Sort::Kind:
        return fill(Text::tr("Every %1"), owner.name);
    case EventOwner::Sort::Material:
        return fill(Text::tr("The material %1"), project.settings.materials[owner.material].name);
    case EventOwner::Sort::Named:
        break;
    }
    return fill(Text::tr("The named event %1"), owner.name);
}

} // namespace tsumiki
