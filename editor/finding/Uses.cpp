#include "editor/finding/Uses.h"

#include "editor/edits/Names.h"
#include "editor/edits/Things.h"
#include "editor/finding/LineSentence.h"
#include "editor/writing/TextSearch.h"
#include "project/actions/Followers.h"
#include "project/actions/PlaceNames.h"
#include "project/actions/Sentences.h"
#include "project/storage/TextFiles.h"

namespace tsumiki {
namespace {

constexpr qsizetype kMostSimilarNames = 5;

class UseCollector {
public:
    UseCollector(const Project& project, const NamedPart& part) : m_project(project), m_part(part) {}

    FoundPlaces collect() &&
    {
        if (m_part.what == Named::Map && m_part.name == m_project.startMap())
            m_found.push_back({.sentence = Text::tr("The game begins on it"),
                               .where = Text::tr("Game settings"),
                               .place = {.file = kSettingsFile, .place = "startMap"}});
        const bool isCompanion = m_part.what == Named::Thing && companionIdsOf(m_project).contains(m_part.name);
        for (const Reference& use : usesOf(m_project, m_part.what, m_part.name)) {
            // Things on two maps may have one id.
            const bool meansAnother = !m_part.map.isEmpty() && !use.map.isEmpty() && use.map != m_part.map;
            if ((!meansAnother || isCompanion) && use.place != "startMap" && !isLastPlace(use))
                add(use);
        }
        addStartingPoints();
        return std::move(m_found);
    }

private:
    bool isLastPlace(const Reference& use) const
    {
        if (m_found.empty())
            return false;
        const Reference& last = m_found.back().place;
        return last.file == use.file && last.place == use.place && last.owner == use.owner;
    }

    void add(const Reference& use)
    {
        if (use.owner)
            return addLine(use);
        if (use.what == Named::Kind && use.place == "things")
            return addThings(use);
        const auto [holder, label] = placeNameOf(m_project, use);
        const QString value = valueAt(use);
        m_found.push_back({.sentence = label.isEmpty() ? value : fill(Text::tr("%1: %2"), label, value),
                           .where = holder,
                           .place = use});
    }

    /// A script's line, or else the name.
    QString valueAt(const Reference& use)
    {
        if (!use.file.endsWith(".js"))
            return use.name;
        if (!m_scripts.contains(use.file))
            m_scripts[use.file] = scriptText(m_project.files.at(use.file)).split('\n');
        return shortLine(m_scripts[use.file].value(use.place.toInt() - 1), use.name);
    }

    void addLine(const Reference& use)
    {
        if (std::exchange(m_owner, use.owner) != use.owner) {
            m_title = titleOf(m_project, *use.owner);
            m_sentences.clear();
            Json events = eventsOf(m_project, *use.owner);
            forEachPart(events, {},
                        [this](const EventPart& line) { m_sentences[line.path.to_string()] = sentenceOfLine(line); });
        }
        m_found.push_back({.sentence = m_sentences[use.part], .where = m_title, .place = use});
    }

    void addThings(const Reference& use)
    {
        const QString name = nameAt(use.file);
        const Map& map = m_project.maps.at(name);
        for (const Thing& thing : map.things()) {
            if (thing.kind != use.name)
                continue;
            const std::optional<core::Cell> cell = cellOf(map, thing);
            m_found.push_back({.sentence = cell
                                   ? fill(Text::tr("It stands at row %1, column %2"), cell->row + 1, cell->column + 1)
                                   : Text::tr("It stands outside the map"),
                               .where = titleOf(m_project, {EventOwner::Sort::Thing, name, thing.id}),
                               .place = use,
                               .thing = thing.id});
        }
    }

    void addStartingPoints()
    {
        const bool isVariable = m_part.what == Named::Variable || m_part.what == Named::Item;
        for (const auto& [name, point] : m_project.settings.startingPoints) {
            const auto add = [&, title = name](const QString& sentence) {
                m_found.push_back({.sentence = sentence,
                                   .where = fill(Text::tr("The starting point %1"), title),
                                   .place = {.file = kSettingsFile, .place = "startingPoints." + title}});
            };
            if (m_part.what == Named::Map && point.map == m_part.name)
                add(Text::tr("The player begins on it"));
            else if (isVariable && point.variables.contains(m_part.name.toStdString()))
                add(fill(Text::tr("It gives %1 a value"), m_part.name));
        }
    }

    const Project& m_project;
    const NamedPart& m_part;
    FoundPlaces m_found;
    /// That of the last use in events, with its title and the sentence of each of its lines.
    std::optional<EventOwner> m_owner;
    QString m_title;
    std::map<std::string, QString> m_sentences;
    QHash<QString, QStringList> m_scripts;
};

} // namespace

std::vector<NamedPart> namedPartsOf(const Project& project)
{
    const Settings& settings = project.settings;
    std::vector<NamedPart> parts;
    for (const Named what : {Named::Map, Named::Kind, Named::Item, Named::Variable, Named::Event, Named::Look,
                             Named::Sprite, Named::Asset}) {
        for (const QString& name : allNamesOf(project, what)) {
            if (what != Named::Variable || !settings.items.contains(name))
                parts.push_back({what, name});
        }
    }
    return parts;
}

Result<std::vector<NamedPart>> meaningsOf(const Project& project, const QString& name)
{
    std::vector<NamedPart> all = namedPartsOf(project);
    for (const QString& id : thingIdsOn(project, {}))
        all.push_back({Named::Thing, id});
    const QString wanted = foldedForSearch(name);
    std::vector<NamedPart> same;
    std::vector<NamedPart> alike;
    QStringList similar;
    for (const NamedPart& part : all) {
        const QString folded = foldedForSearch(part.name);
        if (folded == wanted)
            (part.name == name ? same : alike).push_back(part);
        else if (!wanted.isEmpty() && folded.contains(wanted) && similar.size() < kMostSimilarNames)
            similar << part.name;
    }
    if (!same.empty() || !alike.empty())
        return same.empty() ? alike : same;
    similar.removeDuplicates();
    const QString problem = fill(Text::tr("Nothing in the project is called \"%1\"."), excerpt(name));
    return failure(similar.isEmpty()
                       ? fill(Text::tr("%1 Give the name of a variable, item, quest, kind, thing, map, named event, "
                                       "look, sprite or asset."),
                              problem)
                       : fill(Text::tr("%1 Did you mean one of these? %2"), problem, similar.join(", ")));
}

FoundPlaces placesUsing(const Project& project, const NamedPart& part)
{
    return UseCollector(project, part).collect();
}

QString summaryOfUses(const Project& project, const NamedPart& part, qsizetype count)
{
    const QString title = titleOf(project, part.what, part.name);
    if (count > 1)
        return fill(Text::tr("%1 is used in %2 places."), title, count);
    return fill(count == 1 ? Text::tr("%1 is used once.") : Text::tr("%1 is not used anywhere."), title);
}

QString thingIdAt(const Project& project, const FoundPlace& found)
{
    const ThingId id = found.place.owner ? found.place.owner->thing : found.thing;
    return id == ThingId::None ? QString() : project.maps.at(found.map()).things().at(id).idText();
}

} // namespace tsumiki
