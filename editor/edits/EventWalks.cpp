#include "editor/edits/EventWalks.h"

#include "core/physics/Nearness.h"
#include "core/rules/Things.h"
#include "core/rules/Walking.h"
#include "core/tick/Tick.h"
#include "editor/edits/EventLines.h"
#include "project/compile/Blueprints.h"

namespace tsumiki {
namespace {

/// Goes through an event's lines, and moves its people as those would.
class WalkTracer {
public:
    explicit WalkTracer(const EventSetting& setting)
        : m_world(blueprintForEditing(setting.project, setting.subject.name), {})
    {
        core::startMatch(m_world);
        if (const auto index = setting.project.maps.at(setting.subject.name).things().indexOf(setting.subject.thing))
            m_self = static_cast<int>(*index) + 1;
    }

    void trace(const EventPart& part)
    {
        followBranches(part);
        if (!part.type)
            return;
        const core::Action action = part.type->compile(part.value);
        if (const auto* walk = core::actionIf<core::action::Walk>(action))
            traceWalk(*walk, part.path);
        if (const auto* move = core::actionIf<core::action::Move>(action)) {
            if (const auto slot = slotOf(move->thing), other = slotOf(move->to); slot && other)
                put(*slot, core::basePointOf(m_world.entities, *other));
        }
    }

    const std::vector<EventWalk>& walks() const { return m_walks; }

private:
    /// An `else` and each choice begin from where all stood before the line that they belong to.
    void followBranches(const EventPart& part)
    {
        const EventPath list = part.path.parent_pointer();
        const bool beginsBranch
            = !list.empty() && (list.back() == "choices" || part.path == list.parent_pointer() / "else" / 0);
        if (beginsBranch && m_beforeBranches.contains(list.parent_pointer().to_string()))
            m_world = m_beforeBranches.at(list.parent_pointer().to_string());
        if (part.value.contains("else") || part.value.contains("choices"))
            m_beforeBranches.emplace(part.path.to_string(), m_world);
    }

    void traceWalk(const core::action::Walk& walk, const EventPath& line)
    {
        const std::optional<int> slot = slotOf(walk.thing);
        const std::optional<int> other = slotOf(walk.to);
        if (!slot || !other || slot == other)
            return;
        const core::Vec3 goal = core::basePointOf(m_world.entities, *other);
        const core::Path path = core::pathTo(m_world, *slot, goal, other);
        const int walker = m_walkers.emplace(*slot, std::ssize(m_walkers)).first->second;
        EventWalk traced{line, walker, {core::basePointOf(m_world.entities, *slot)}, path.isFound};
        for (const core::Waypoint& waypoint : path.waypoints)
            traced.places.push_back(waypoint.place);
        if (!path.isFound)
            traced.places = {traced.places.front(), goal};
        put(*slot, traced.places.back());
        m_walks.push_back(std::move(traced));
    }

    std::optional<int> slotOf(const core::Name& id) const
    {
        if (id == core::kPlayerId || (id == core::kSelfId && m_self == core::kMapItself))
            return core::playerOf(m_world.entities, 0);
        return core::slotOf(m_world, id == core::kSelfId ? m_self : core::thingWithId(m_world, id));
    }

    void put(int slot, const core::Vec3& place) { core::bring(m_world, slot, place, core::kMapItself); }

    core::World m_world;
    core::Subject m_self = core::kMapItself;
    std::map<std::string, core::World> m_beforeBranches;
    /// By slot.
    std::map<int, int> m_walkers;
    std::vector<EventWalk> m_walks;
};

} // namespace

std::vector<EventPath> walkLinesIn(Json events)
{
    std::vector<EventPath> lines;
    forEachPart(events, {}, [&](const EventPart& part) {
        if (part.type && part.type->is<core::action::Walk>())
            lines.push_back(part.path);
    });
    return lines;
}

std::vector<EventWalk> walksOf(const Project& project, const EventOwner& owner, const EventPath& event,
                               const QString& map)
{
    WalkTracer tracer(settingOf(project, owner, event, map));
    Json events = eventsOf(project, owner);
    forEachPart(events, owner.map(), [&](const EventPart& part) {
        if (isInside(part.path, event) && (part.map.isEmpty() || part.map == map))
            tracer.trace(part);
    });
    return tracer.walks();
}

} // namespace tsumiki
