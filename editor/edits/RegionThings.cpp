#include "editor/edits/RegionThings.h"

#include "editor/edits/MapPieces.h"
#include "editor/edits/Things.h"
#include "project/actions/EventParts.h"
#include "project/actions/Followers.h"
#include "project/model/FileReferences.h"
#include "project/model/Folders.h"

#include <QRegularExpression>

namespace tsumiki {
namespace {

/// Things that go from one map to another, or to the same one, with the ids that they have there.
struct Relocation {
    QString from = {};
    QString to = {};
    QHash<QString, QString> ids = {};

    /// For the events of those things. A door that leads to one of them leads to it on the new map.
    void applyTo(Json& events) const
    {
        forEachName(events, from, [this](const EventName& found) {
            const bool isThere = found.part.map == from || found.part.map.isEmpty();
            const auto id = found.what == Named::Thing && isThere ? ids.find(found.name.get<QString>()) : ids.end();
            if (id == ids.end())
                return;
            found.name = *id;
            if (found.part.type && found.part.type->is<core::action::Go>())
                found.part.value[core::action::Go::kKey] = to;
        });
    }

    /// Has every door of the project that led to one of the things lead to it still.
    void redirectDoors(Project& project) const
    {
        for (const auto& file : referencesByFile(project)) {
            for (const Reference& use : file->all) {
                if (use.what != Named::Thing || use.map != from || !use.owner || !ids.contains(use.name))
                    continue;
                Json events = eventsOf(project, *use.owner);
                if (Json& action = events[EventPath(use.part)]; action.contains(core::action::Go::kKey)) {
                    action[core::action::Go::kKey] = to;
                    action["at"] = ids[use.name];
                    setEvents(project, *use.owner, events);
                }
            }
        }
    }
};

QSet<QString> idTextsOn(const Map& map)
{
    QSet<QString> ids;
    for (const Thing& thing : map.things())
        ids << thing.idText();
    return ids;
}

/// Gives out ids for things that come onto a map.
class FreeIds {
public:
    FreeIds(const Project& project, const Map& map)
        : m_project(project), m_taken(idTextsOn(map)), m_lastNumbers(map.things().lastNumbers())
    {
    }

    /// Returns whether it was free.
    bool take(const QString& id)
    {
        const bool isFree = !m_taken.contains(id);
        m_taken << id;
        return isFree;
    }

    /// A name that the author gave stays where it is free. One such as `coin-7` gets the map's next number.
    QString like(const QString& id)
    {
        static const QRegularExpression number(R"(-\d+\z)");
        const QString stem = QString(id).remove(number);
        if (stem == id && !isCompanion(id) && take(id))
            return id;
        qint64& last = m_lastNumbers[stem.toStdString()];
        last = std::max<qint64>(last, stem == id ? 1 : 0);
        QString next;
        do
            next = fill("%1-%2", stem, ++last);
        while (!take(next));
        return next;
    }

private:
    /// Its id is good on every map.
    bool isCompanion(const QString& id)
    {
        if (!m_companions)
            m_companions = companionIdsOf(m_project);
        return m_companions->contains(id);
    }

    const Project& m_project;
    QSet<QString> m_taken;
    IdNumbers m_lastNumbers;
    std::optional<QStringList> m_companions;
};

bool hasRole(const Map& map, Thing::Role role)
{
    return std::ranges::any_of(map.things(), [role](const Thing& thing) { return thing.role == role; });
}

class ThingPlacer {
public:
    ThingPlacer(Project& project, const QString& mapName, const Region& region, const Placing& placing)
        : m_project(project),
          m_map(project.maps.at(mapName)),
          m_region(region),
          m_placing(placing),
          m_all{region.mapName, mapName},
          m_cut(m_all)
    {
        if (const auto origin = project.maps.find(region.mapName);
            placing.isOwn && !placing.ground && origin != project.maps.end())
            m_origin = &origin->second;
    }

    std::vector<ThingId> place(const Map& piece)
    {
        const int lift = m_placing.ground.value_or(m_region.ground) - m_region.ground;
        std::vector<Thing> things;
        for (const Thing& original : piece.things()) {
            if (Thing thing = carriedThing(original, piece, m_map, m_placing.corner, lift); settleRole(thing))
                things.push_back(std::move(thing));
        }
        renewIds(things);
        if (!m_cut.ids.isEmpty() && m_cut.from != m_cut.to)
            m_cut.redirectDoors(m_project);

        std::vector<ThingId> placed;
        ThingChanges changes;
        for (Thing& thing : things) {
            m_all.applyTo(thing.events);
            const ThingId id = placed.emplace_back(newThingId());
            changes[id] = std::move(thing);
        }
        m_map.editThings().apply(changes);
        return placed;
    }

private:
    /// Returns whether the thing is to be placed at all.
    bool settleRole(Thing& thing)
    {
        const Thing::Role role = thing.role;
        if (role == Thing::Role::None || m_placing.ground)
            return role == Thing::Role::None;
        if (hasRole(m_map, role)) {
            thing.role = Thing::Role::None;
            return m_region.isOnlyThings;
        }
        const bool wasCut = m_origin && !hasRole(*m_origin, role);
        if (wasCut && role == Thing::Role::Player1 && m_all.from != m_all.to && m_project.startMap() == m_all.from)
            m_project.settings.startMap = m_all.to;
        return wasCut || m_region.isOnlyThings
            || std::ranges::none_of(m_project.maps, [role](const auto& each) { return hasRole(each.second, role); });
    }

    void renewIds(std::vector<Thing>& things)
    {
        FreeIds free(m_project, m_map);
        const QSet<QString> atOrigin = m_origin ? idTextsOn(*m_origin) : QSet<QString>();
        for (Thing& thing : things) {
            const QString id = thing.idText();
            if (id.isEmpty())
                continue;
            const bool wasCut = m_origin && !atOrigin.contains(id);
            const QString renewed = wasCut && m_origin == &m_map && free.take(id) ? id : free.like(id);
            thing.name = m_all.ids[id] = renewed;
            if (wasCut)
                m_cut.ids[id] = renewed;
        }
    }

    Project& m_project;
    Map& m_map;
    const Region& m_region;
    const Placing& m_placing;
    /// For a paste within a project, the map that it was copied from.
    const Map* m_origin = nullptr;
    Relocation m_all;
    /// Those that are no longer on that map.
    Relocation m_cut;
};

} // namespace

std::vector<ThingId> placeThings(Project& project, const QString& mapName, const Region& region, const Map& piece,
                                 const Placing& placing)
{
    return ThingPlacer(project, mapName, region, placing).place(piece);
}

void duplicateMap(Document& document, const QString& from, const QString& to)
{
    const Map& original = *document.map(from);
    Map::Parts parts = original.parts();
    Json outline = outlineOf(original);
    // The next import of a level would otherwise find two maps for it.
    outline.erase("level");
    parts.document = std::make_shared<const Json>(std::move(outline));
    parts.things = Things();

    const QStringList companions = companionIdsOf(document.project());
    FreeIds free(document.project(), original);
    Relocation relocation{from, to};
    for (const Thing& thing : original.things()) {
        if (const QString id = thing.idText(); !id.isEmpty())
            relocation.ids[id] = companions.contains(id) ? free.like(id) : id;
    }
    for (Thing thing : original.things()) {
        if (!thing.idText().isEmpty())
            thing.name = relocation.ids[thing.idText()];
        relocation.applyTo(thing.events);
        parts.things.add(std::move(thing));
    }
    Map copy(std::move(parts));
    Json events = copy.events();
    relocation.applyTo(events);
    copy.setEvents(events);
    copy.setNeighbours({});
    copy.setWorldPlace({});

    const auto add = [&](Project& project) {
        project.putMap(to, std::move(copy));
        moveToFolder(project.settings, Named::Map, {to}, foldersByName(project.settings, Named::Map).value(from));
    };
    document.editProject(add, Text::tr("Duplicate the map"));
}

} // namespace tsumiki
