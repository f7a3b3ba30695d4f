#include "editor/world/WorldDoors.h"

#include "editor/edits/Doors.h"
#include "editor/edits/Things.h"
#include "project/actions/EventGathering.h"
#include "project/model/ScriptStrings.h"
#include "project/storage/TextFiles.h"

namespace tsumiki {
namespace {

/// In cells: how far from where a door arrives its way back may be.
constexpr int kReachOfWayBack = 4;

/// A `go`, or a `run` of a named event that may have one.
struct LeadingLine {
    EventOwner owner = {};
    std::string path = {};
    QString map = {};
    QString at = {};
    QString namedEvent = {};
};

void findLeadingLines(const EventOwner& owner, Json events, std::vector<LeadingLine>& found)
{
    using namespace core::action;
    forEachPart(events, {}, [&](const EventPart& part) {
        const auto name = [&](const char* key) {
            const Json value = part.value.value(key, Json());
            return value.is_string() ? value.get<QString>() : QString();
        };
        if (part.type && part.type->is<Go>())
            found.push_back({owner, part.path.to_string(), name(Go::kKey), name("at")});
        else if (part.type && part.type->is<Run>())
            found.push_back({.owner = owner, .namedEvent = name(Run::kKey)});
    });
}

core::Cell cellOrMiddle(const Map& map, const Thing* thing)
{
    return thing ? nearestCell(map, *thing) : core::Cell{map.heights().width() / 2, map.heights().depth() / 2};
}

bool arrivesBeside(const Door& door, const Door& other)
{
    const core::Cell apart = door.toCell - other.fromCell;
    return door.to == other.from && std::max(std::abs(apart.column), std::abs(apart.row)) <= kReachOfWayBack;
}

class DoorFinder {
public:
    explicit DoorFinder(const Project& project)
        : m_project(project), m_lines(gatherFromEvents<LeadingLine>(project, findLeadingLines))
    {
        for (const LeadingLine& line : m_lines) {
            if (line.owner.sort == EventOwner::Sort::Named)
                m_ofNamedEvents.insert(line.owner.name, &line);
            else if (line.owner.sort == EventOwner::Sort::Kind)
                m_ofKinds.insert(line.owner.name, &line);
        }
    }

    WorldDoors find() &&
    {
        for (const LeadingLine& line : m_lines) {
            if (const QString map = line.owner.map(); !map.isEmpty()) {
                addDoors(line, map, m_project.maps.at(map).things().find(line.owner.thing));
            } else if (line.owner.sort != EventOwner::Sort::Named && line.owner.sort != EventOwner::Sort::Kind) {
                addFromAnywhere(line);
            }
        }
        addThoseOfKinds();
        addThoseOfScripts();
        return std::move(m_found);
    }

private:
    /// Itself, or those that the named event has and runs.
    std::vector<const LeadingLine*> goesOf(const LeadingLine& first) const
    {
        std::vector<const LeadingLine*> goes;
        QSet<QString> entered;
        for (QList<const LeadingLine*> left{&first}; !left.isEmpty();) {
            const LeadingLine* line = left.takeLast();
            if (m_project.maps.contains(line->map)) {
                goes.push_back(line);
            } else if (!entered.contains(line->namedEvent)) {
                entered << line->namedEvent;
                left << m_ofNamedEvents.values(line->namedEvent);
            }
        }
        return goes;
    }

    void addFromAnywhere(const LeadingLine& line)
    {
        for (const LeadingLine* go : goesOf(line))
            m_found.fromAnywhere << go->map;
    }

    void addDoors(const LeadingLine& line, const QString& from, const Thing* thing)
    {
        for (const LeadingLine* go : goesOf(line)) {
            const Map& target = m_project.maps.at(go->map);
            const Thing* arrival = go->at.isEmpty() ? nullptr : thingWithId(target, go->at);
            add({.owner = go->owner,
                 .line = go->path,
                 .from = from,
                 .thing = thing ? thing->id : ThingId::None,
                 .fromCell = cellOrMiddle(m_project.maps.at(from), thing),
                 .to = go->map,
                 .toCell = cellOrMiddle(target, arrival ? arrival : playerThing(target))});
        }
    }

    void add(const Door& door)
    {
        for (const std::size_t index : m_oneWay.value({door.to, door.from})) {
            if (DoorArrow& arrow = m_found.arrows[index]; arrow.there.thing != door.thing && door.thing != ThingId::None
                && arrivesBeside(door, arrow.there) && arrivesBeside(arrow.there, door)) {
                arrow.back = door;
                m_oneWay[{door.to, door.from}].removeOne(index);
                return;
            }
        }
        if (door.thing != ThingId::None)
            m_oneWay[{door.from, door.to}] << m_found.arrows.size();
        m_found.arrows.push_back({door});
    }

    void addThoseOfKinds()
    {
        if (m_ofKinds.isEmpty())
            return;
        QSet<QString> placed;
        for (const auto& [name, map] : m_project.maps) {
            for (const Thing& thing : map.things()) {
                for (const LeadingLine* line : m_ofKinds.values(thing.kind)) {
                    placed << thing.kind;
                    addDoors(*line, name, &thing);
                }
            }
        }
        // Any other kind may be spawned anywhere.
        for (const LeadingLine* line : std::as_const(m_ofKinds)) {
            if (!placed.contains(line->owner.name))
                addFromAnywhere(*line);
        }
    }

    void addThoseOfScripts()
    {
        const std::optional<QByteArray> rules = m_project.file(kRulesFile);
        if (!rules)
            return;
        ScriptStrings strings;
        strings.addScript(scriptText(*rules));
        for (const auto& map : m_project.maps) {
            if (strings.mayHave(map.first))
                m_found.fromAnywhere << map.first;
        }
        for (const LeadingLine* line : std::as_const(m_ofNamedEvents)) {
            if (strings.mayHave(line->owner.name))
                addFromAnywhere(*line);
        }
    }

    const Project& m_project;
    const std::vector<LeadingLine> m_lines;
    QMultiMap<QString, const LeadingLine*> m_ofNamedEvents;
    QMultiMap<QString, const LeadingLine*> m_ofKinds;
    /// The arrows that have no way back yet, by the maps that they lead from and to.
    QHash<std::pair<QString, QString>, QList<std::size_t>> m_oneWay;
    WorldDoors m_found;
};

} // namespace

bool Door::isSame(const Door& other) const
{
    return owner == other.owner && line == other.line && from == other.from && thing == other.thing;
}

bool DoorArrow::isEditable() const
{
    return there.owner.sort == EventOwner::Sort::Thing && (!back || back->owner.sort == EventOwner::Sort::Thing);
}

WorldDoors doorsOf(const Project& project)
{
    return DoorFinder(project).find();
}

} // namespace tsumiki
