#include "editor/finding/FindEntries.h"

#include "editor/finding/LineSentence.h"
#include "editor/finding/Uses.h"
#include "editor/writing/TextSearch.h"
#include "project/actions/PlaceNames.h"
#include "project/actions/Sentences.h"
#include "project/storage/TextFiles.h"
#include "project/texts/GameTexts.h"

namespace tsumiki {
namespace {

using FindEntry = FindIndex::Entry;

/// One that only `text` finds, and not the other words of its sentence.
FindEntry entryFoundBy(const QString& text, FoundPlace found)
{
    return {std::move(found), {{foldedForSearch(text)}}};
}

/// Where the studio shows it. A variable that is no item or quest is nowhere.
Reference homeOf(const Project& project, const NamedPart& part)
{
    const auto inSettings
        = [&](const char* list) { return Reference{.file = kSettingsFile, .place = list + part.name}; };
    switch (part.what) {
    case Named::Kind:
        return inSettings("kinds.");
    case Named::Item:
        return inSettings("items.");
    case Named::Look:
        return inSettings("meta.looks.");
    case Named::Variable:
        return project.settings.quests.contains(part.name) ? inSettings("quests.") : Reference();
    case Named::Event:
        return {.file = kSettingsFile, .owner = EventOwner{EventOwner::Sort::Named, part.name}};
    default:
        return {.name = part.name, .file = pathOfNamed(part.what, part.name)};
    }
}

QString quotedText(const QString& text)
{
    return fill(Text::tr("“%1”"), text);
}

QString labelledText(const QString& label, const QString& text)
{
    return label.isEmpty() ? text : fill(Text::tr("%1: %2"), label, text);
}

/// A sentence has only one language of a message, only the beginning of a long one, and not every field.
FindEntry entryOfLine(const EventPart& line, FoundPlace found)
{
    found.sentence = sentenceOfLine(line);
    found.place.part = line.path.to_string();
    FindEntry entry = entryFoundBy(found.sentence, found);
    for (const Field& field : line.fields) {
        const auto value = line.value.find(field.key);
        if (value == line.value.end() || field.sort == Field::Sort::Word)
            continue;
        // To the JSON library, a string is a list of itself.
        for (const Json& each : *value) {
            const QString text = each.is_string() ? each.get<QString>() : QString();
            if (found.sentence.contains(text))
                continue;
            const QString label = field.rows.empty() ? QString() : Text::tr(field.rows.front().label);
            entry.texts.push_back({foldedForSearch(text),
                                   field.sort == Field::Sort::Wording ? quotedText(text) : labelledText(label, text)});
        }
    }
    return entry;
}

OwnerVisitor lineAdder(const Project& project, FindIndex::Entries& entries)
{
    return [&project, &entries](const EventOwner& owner, Json events) {
        const FoundPlace ofOwner{.where = titleOf(project, owner), .place = {.file = owner.file(), .owner = owner}};
        forEachPart(events, {}, [&](const EventPart& line) {
            // One list of actions has no trigger to show.
            if (!owner.isOneList() || !line.path.parent_pointer().empty())
                entries.push_back(entryOfLine(line, ofOwner));
        });
    };
}

FindEntry entryOfWording(const Wording& wording, const QString& label, FoundPlace found)
{
    FindEntry entry{std::move(found)};
    for (const QString& text : wording.texts())
        entry.texts.push_back({foldedForSearch(text), labelledText(label, quotedText(text))});
    return entry;
}

void addAssetNotes(const Project& project, FindIndex::Entries& entries)
{
    for (const auto& [notes, label] : {std::pair(&project.settings.credits, Text::tr("Credit")),
                                       std::pair(&project.settings.licences, Text::tr("Licence"))}) {
        for (const auto& [asset, note] : *notes)
            entries.push_back(entryFoundBy(note,
                                           {.sentence = labelledText(label, note),
                                            .where = titleOf(project, Named::Asset, asset),
                                            .place = homeOf(project, {Named::Asset, asset})}));
    }
}

} // namespace

FindIndex::Entries entriesOfNames(const Project& project)
{
    const std::vector<NamedPart> parts = namedPartsOf(project);
    FindIndex::Entries entries;
    entries.reserve(parts.size());
    for (const NamedPart& part : parts)
        entries.push_back(entryFoundBy(
            part.name,
            {.sentence = titleOf(project, part.what, part.name), .place = homeOf(project, part), .part = part}));
    return entries;
}

std::shared_ptr<const FindIndex::Entries> entriesOfSettings(const Project& project)
{
    // It is another whenever the settings or the studio's language are.
    const std::shared_ptr<const FileTexts> texts = textsOfFile(project, kSettingsFile);
    return project.memo.get<FindIndex::Entries>(texts, [&] {
        FindIndex::Entries entries;
        for (const GameText& text : texts->texts) {
            const Reference place{.file = text.file, .place = text.id().mid(text.holder.size() + 1)};
            if (!text.owner)
                entries.push_back(entryOfWording(text.wording, text.label, {.where = text.place, .place = place}));
        }
        for (int index = 0; index < std::ssize(project.settings.materials); ++index)
            entries.push_back(
                entryFoundBy(project.settings.materials[index].name,
                             {.sentence = titleOf(project, {.sort = EventOwner::Sort::Material, .material = index}),
                              .place = {.file = kSettingsFile, .place = fill("materials.%1", index)}}));
        addAssetNotes(project, entries);
        forEachOwnerInSettings(project.settings, lineAdder(project, entries));
        return entries;
    });
}

std::shared_ptr<const FindIndex::Entries> entriesOfMap(const Project& project, const QString& name)
{
    const Map& map = project.maps.at(name);
    return map.memo().get<FindIndex::Entries>(std::pair(name, currentLanguage()), [&] {
        const FoundPlace ofMap{.where = titleOf(project, Named::Map, name), .place = {.file = mapPath(name)}};
        FindIndex::Entries entries;
        if (const Json title = map.title(); !title.is_null())
            entries.push_back(entryOfWording(Wording::fromJson(title), Text::tr("Title"), ofMap));
        for (const Thing& thing : map.things()) {
            if (const QString id = thing.idText(); !id.isEmpty())
                entries.push_back(entryFoundBy(id,
                                               {.sentence = titleOf(project, Named::Thing, id),
                                                .where = ofMap.where,
                                                .place = ofMap.place,
                                                .thing = thing.id,
                                                .part = NamedPart{Named::Thing, id, name}}));
        }
        forEachOwnerOnMap(name, map, lineAdder(project, entries));
        return entries;
    });
}

FindIndex::Entries entriesOfScript(const Project& project, const QString& file)
{
    const QStringList lines = scriptText(project.file(file).value_or(QByteArray())).split('\n');
    FindIndex::Entries entries;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const Reference place{.file = file, .place = QString::number(index + 1)};
        if (!lines[index].trimmed().isEmpty())
            entries.push_back(entryFoundBy(
                lines[index], {.sentence = lines[index], .where = placeNameOf(project, place).holder, .place = place}));
    }
    return entries;
}

} // namespace tsumiki
