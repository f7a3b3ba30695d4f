#include "project/actions/LineNames.h"

#include "project/actions/EventParts.h"
#include "project/actions/PlaceNames.h"
#include "project/actions/Sentences.h"

namespace tsumiki {
namespace {

/// On one line, and without the colon that leads to a block.
QString shortSentence(QString sentence)
{
    constexpr qsizetype longest = 70;
    sentence = sentence.simplified();
    if (sentence.endsWith(':') || sentence.endsWith(u'：'))
        sentence.chop(1);
    if (sentence.size() <= longest)
        return sentence;
    return sentence.left(sentence[longest].isLowSurrogate() ? longest - 1 : longest) + u'…';
}

} // namespace

std::optional<EventOwner> ownerOfKey(const Project& project, const QString& key)
{
    // With no other map, since going through one may mean reading it.
    Project part;
    if (!key.startsWith(kMapFolder))
        part.settings = project.settings;
    else if (const auto map = project.maps.find(key.section('/', 1, 1)); map != project.maps.end())
        part.maps.insert(*map);
    std::optional<EventOwner> found;
    forEachOwner(part, [&](const EventOwner& owner, const Json&) {
        if (!found && keyOf(part, owner) == key)
            found = owner;
    });
    return found;
}

QString sentenceOfPart(const EventPart& part)
{
    if (part.type)
        return sentenceOfAction(part.value);
    return part.path.parent_pointer().empty() ? sentenceOfEvent(part.value) : sentenceOfChoice(part.value);
}

QString nameOfLine(const Project& project, const EventOwner& owner, const std::string& path)
{
    Json events = eventsOf(project, owner);
    QString sentence;
    forEachPart(events, {}, [&](const EventPart& part) {
        if (sentence.isEmpty() && part.path.to_string() == path)
            sentence = shortSentence(sentenceOfPart(part));
    });
    const bool isWholeNamedEvent = owner.isOneList() && path == "/0";
    const QString title = titleOf(project, owner);
    return sentence.isEmpty() || isWholeNamedEvent ? title : fill(Text::tr("%1: “%2”"), title, sentence);
}

QString nameOfLine(const Project& project, const LineKey& line)
{
    const std::optional<EventOwner> owner = ownerOfKey(project, line.owner);
    return owner ? nameOfLine(project, *owner, line.path.toStdString()) : QString();
}

QString nameOfPlace(const Project& project, const Reference& reference)
{
    if (reference.owner)
        return nameOfLine(project, *reference.owner, reference.part);
    const auto [holder, label] = placeNameOf(project, reference);
    return label.isEmpty() ? holder : fill(Text::tr("%1 (%2)"), holder, label);
}

} // namespace tsumiki
