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

/// What some `follow` actions name.
struct Followed {
    /// Each with its map, which is empty where it may be any.
    std::set<std::pair<QString, QString>> ids;
    bool hasSelf = false;

    void note(const EventOwner& owner, const Json& events)
    {
        if (!hasAction(events, core::action::Follow::kKey, [](const Json&) { return true; }))
            return;
        Json copy = events;
        forEachPart(copy, owner.map(), [this](const EventPart& part) {
            if (!part.type || !part.type->is<core::action::Follow>())
                return;
            if (const auto id = part.value[core::action::Follow::kKey].get<QString>(); id == kSelfId || id.isEmpty())
                hasSelf = true;
            else
                ids.emplace(part.map, id);
        });
    }

    bool operator==(const Followed&) const = default;
};

Followed followedIn(const Project& project)
{
    Followed all;
    forEachOwnerInSettings(project.settings, std::bind_front(&Followed::note, &all));
    for (const auto& each : project.maps) {
        if (!each.second.mayHaveString(core::action::Follow::kKey))
            continue;
        const auto onMap = each.second.memo().get<Followed>(each.first, [&] {
            Followed followed;
            forEachOwnerOnMap(each.first, each.second, std::bind_front(&Followed::note, &followed));
            return followed;
        });
        all.ids.insert(onMap->ids.begin(), onMap->ids.end());
        all.hasSelf = all.hasSelf || onMap->hasSelf;
    }
    return all;
}

/// Tells which things a project's `follow` actions may mean.
class FollowTargets {
public:
    explicit FollowTargets(const Project& project) : m_followed(followedIn(project))
    {
        if (!m_followed.hasSelf)
            return;
        // A named event's `self` is that of the event which runs it.
        for (std::size_t known = 0; known != m_namedEvents.size() + 1;) {
            known = m_namedEvents.size() + 1;
            for (const auto& [name, event] : project.settings.namedEvents) {
                if (hasSelfFollow(event.actions))
                    m_namedEvents.insert(name);
            }
        }
        for (const auto& [name, kind] : project.settings.kinds) {
            if (hasSelfFollow(kind.events))
                m_kinds.insert(name);
        }
    }

    /// It is told without reading a large map.
    bool mayBeOn(const Map& map) const
    {
        if (!m_namedEvents.empty() || !m_kinds.empty())
            return true;
        return (m_followed.hasSelf && map.mayHaveString(core::action::Follow::kKey))
            || std::ranges::any_of(m_followed.ids, [&](const auto& each) { return map.mayHaveString(each.second); });
    }

    std::vector<Follower> followersOn(const QString& name, const Map& map) const
    {
        std::vector<Follower> followers;
        for (qsizetype index = 0; index < map.things().size(); ++index) {
            if (includes(name, map.things().begin()[index]))
                followers.push_back({name, index});
        }
        return followers;
    }

    bool operator==(const FollowTargets&) const = default;

private:
    bool includes(const QString& map, const Thing& thing) const
    {
        const QString id = thing.idText();
        if (thing.role != Thing::Role::None || (id.isEmpty() && thing.events.empty() && thing.scale == Thing().scale))
            return false;
        return m_followed.ids.contains({map, id}) || m_followed.ids.contains({QString(), id})
            || m_kinds.contains(thing.kind) || (m_followed.hasSelf && hasSelfFollow(thing.events));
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

    Followed m_followed;
    /// Those that have their `self` follow.
    std::set<QString> m_namedEvents;
    std::set<QString> m_kinds;
};

} // namespace

std::vector<Follower> followersOf(const Project& project)
{
    const FollowTargets targets(project);
    std::vector<Follower> followers;
    for (const auto& each : project.maps) {
        if (!targets.mayBeOn(each.second))
            continue;
        const auto onMap = each.second.memo().get<std::vector<Follower>>(
            std::pair(each.first, targets), [&] { return targets.followersOn(each.first, each.second); });
        followers.insert(followers.end(), onMap->begin(), onMap->end());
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
