#include "project/actions/Followers.h"

#include "project/actions/EventOwner.h"
#include "project/actions/EventParts.h"

#include <algorithm>
#include <set>

namespace tsumiki {
namespace {

/// Whether an object with a member that passes `isWanted` is anywhere in `json`. It is far quicker than `forEachPart`.
template<typename Test> bool hasAction(const Json& json, const char* key, const Test& isWanted)
{
    if (!json.is_structured())
        return false;
    if (const auto found = json.find(key); found != json.end() && isWanted(*found))
        return true;
    return std::any_of(json.begin(), json.end(), [&](const Json& part) { return hasAction(part, key, isWanted); });
}

/// What a project's `follow` actions name.
class FollowTargets {
public:
    explicit FollowTargets(const Project& project) : m_project(project)
    {
        const auto noteAny = [this](const EventOwner& owner, const Json& events) {
            if (hasAction(events, core::action::Follow::kKey, [](const Json&) { return true; }))
                note(owner, events);
        };
        forEachOwner(project, noteAny, core::action::Follow::kKey);
        // A named event's `self` is that of the event which runs it.
        for (std::size_t known = 0; m_hasSelf && known != m_namedEvents.size() + 1;) {
            known = m_namedEvents.size() + 1;
            for (const QString& name : project.settings.namedEvents.names()) {
                if (hasSelfFollow(eventsOf(project, {EventOwner::Sort::Named, name})))
                    m_namedEvents.insert(name);
            }
        }
        const auto followsByItself = [this](const auto& kind) { return hasSelfFollow(kind.second.events); };
        m_isSelfOfKind = m_hasSelf && std::ranges::any_of(project.settings.kinds, followsByItself);
    }

    /// It is told without reading a large map.
    bool mayBeOn(const Map& map) const
    {
        if (!m_namedEvents.empty() || m_isSelfOfKind)
            return true;
        return (m_hasSelf && map.mayHaveString(core::action::Follow::kKey))
            || std::ranges::any_of(m_ids, [&](const auto& each) { return map.mayHaveString(each.second); });
    }

    bool includes(const QString& map, const Thing& thing) const
    {
        const QString id = thing.idText();
        if (thing.role != Thing::Role::None || (id.isEmpty() && thing.events.empty() && thing.scale == Thing().scale))
            return false;
        const Kind* kind = m_project.settings.kinds.find(thing.kind);
        return m_ids.contains({map, id}) || m_ids.contains({QString(), id})
            || (m_hasSelf && (hasSelfFollow(thing.events) || (kind && hasSelfFollow(kind->events))));
    }

private:
    void note(const EventOwner& owner, Json events)
    {
        forEachPart(events, owner.map(), [this](const EventPart& part) {
            if (!part.type || !part.type->is<core::action::Follow>())
                return;
            if (const auto id = part.value[core::action::Follow::kKey].get<QString>(); id == kSelfId || id.isEmpty())
                m_hasSelf = true;
            else
                m_ids.emplace(part.map, id);
        });
    }

    bool hasSelfFollow(const Json& events) const
    {
        const auto isSelf
            = [](const Json& id) { return id.is_string() && (id == kSelfId || id.get<QString>().isEmpty()); };
        const auto doesIt
            = [this](const Json& name) { return name.is_string() && m_namedEvents.contains(name.get<QString>()); };
        return hasAction(events, core::action::Follow::kKey, isSelf)
            || hasAction(events, core::action::Run::kKey, doesIt);
    }

    const Project& m_project;
    /// Each with its map, which is empty where it may be any.
    std::set<std::pair<QString, QString>> m_ids;
    bool m_hasSelf = false;
    bool m_isSelfOfKind = false;
    /// Those that have their `self` follow.
    std::set<QString> m_namedEvents;
};

} // namespace

std::vector<Follower> followersOf(const Project& project)
{
    const FollowTargets targets(project);
    std::vector<Follower> followers;
    for (const auto& [name, map] : project.maps) {
        if (!targets.mayBeOn(map))
            continue;
        for (qsizetype index = 0; index < map.things().size(); ++index) {
            if (targets.includes(name, map.things().begin()[index]))
                followers.push_back({name, index});
        }
    }
    return followers;
}

QStringList companionIdsOf(const Project& project)
{
    QStringList ids;
    for (const auto& [map, index] : followersOf(project))
        ids << project.maps.at(map).things().begin()[index].idText();
    ids.removeAll(QString());
    return ids;
}

} // namespace tsumiki
