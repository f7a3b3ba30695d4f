#include "playtest/SearchArchive.h"

#include "core/base/Bearings.h"
#include "core/match/WorldBytes.h"

#include <algorithm>

namespace tsumiki::playtest {
namespace {

/// What a node may come to without its match: itself, its route, its place, its group and their indexes.
constexpr std::size_t kBytesANode = 600;
constexpr std::size_t kMostKnacks = 3;
constexpr std::size_t kMostLures = 48;

Digest keyOf(int group, const Place& place, Digest variant)
{
    return digestOf({group, static_cast<std::int64_t>(place.digest() + variant)});
}

} // namespace

SearchArchive::SearchArchive(const core::Blueprint& game, const GoalAnalysis& goals, std::uint64_t seed,
                             std::size_t mostBytes)
    : m_game(game),
      m_goals(goals),
      m_mostNodes(static_cast<int>(mostBytes / 3 * 2 / kBytesANode)),
      m_nodes(mostBytes / 3),
      m_scheduler(m_nodes, m_graph, seed),
      m_random(seed + 1)
{
    for (int map = core::kNoMap; map < std::ssize(game.mapNames); ++map) {
        const std::vector<Role>& roles = goals.rolesOn(map);
        m_reached.emplace_back(roles.size());
        const auto isToReach = [](const Role& role) { return role.isTarget() && !role.isVisitor; };
        m_unreached += static_cast<int>(std::count_if(roles.begin(), roles.end(), isToReach));
    }
    for (const Counter& counter : goals.counters().all())
        m_tallies.push_back({.haveHeld = std::vector<bool>(counter.conditions.size())});
    m_haveCompoundsHeld.resize(goals.counters().compound().size());
}

std::optional<SearchArchive::Briefing> SearchArchive::brief()
{
    const std::scoped_lock lock(m_mutex);
    if (m_scheduler.isEmpty(Scheduler::Strategy::DeepGroup))
        wakeDormant();
    const std::optional<Scheduler::Errand> errand = m_scheduler.next();
    if (!errand)
        return std::nullopt;
    const SearchNode& node = m_nodes[errand->node];
    Briefing briefing{*errand, m_nodes.recipeFor(errand->node), Bearing{errand->node, node.place, node.group},
                      node.isPioneer, m_openers[node.group] == errand->node};
    if (const auto knacks = m_knacks.find(node.place); errand->isSurvey() && knacks != m_knacks.end())
        briefing.knacks = knacks->second;
    return briefing;
}

void SearchArchive::debrief(const Scheduler::Errand& errand, std::int64_t ticks, bool isAtBrink)
{
    countTicks(ticks);
    const std::scoped_lock lock(m_mutex);
    m_nodes[errand.node].isAtBrink |= isAtBrink;
    m_scheduler.finish(errand, ticks);
}

void SearchArchive::keep(NodeId node, const core::World& world)
{
    core::Bytes match = core::bytesOf(world);
    const std::scoped_lock lock(m_mutex);
    m_nodes.keep(node, std::move(match));
}

void SearchArchive::addKnack(PlaceId place, const Moves& moves)
{
    const std::scoped_lock lock(m_mutex);
    if (std::vector<Moves>& knacks = m_knacks[place]; knacks.size() < kMostKnacks)
        knacks.push_back(moves);
}

SearchArchive::News SearchArchive::note(const Sighting& sighting, Bearing& bearing, Route& route)
{
    const Place place = Place::of(sighting.world, sighting.feet);
    const int ticks = sighting.world.flow.step();
    std::unique_lock lock(m_mutex);
    // The last of the room is for what has never been seen.
    const bool isFull = m_nodes.count() >= m_mostNodes;
    const bool isCrowded = m_nodes.count() >= m_mostNodes / 4 * 3;
    bool isPioneer = false;
    if (isFull) {
        // It cannot be followed from here, so nothing is claimed of where it came from.
        if (const std::optional<PlaceId> known = m_graph.find(place); sighting.isGrounded && known)
            m_graph.link(std::exchange(bearing.place, *known), *known);
        else if (sighting.isGrounded)
            m_graph.markWayOut(bearing.place);
        return News::None;
    }
    if (sighting.isGrounded || bearing.place == kNowhere) {
        const PlaceId before = bearing.place;
        std::tie(bearing.place, isPioneer) = m_graph.add(place);
        if (before == kNowhere)
            m_graph.markWayOut(bearing.place);
        m_graph.link(before, bearing.place);
    }
    const std::size_t factCount = m_facts.size();
    bool isProgressUnseen = false;
    if (sighting.isProgressNew)
        bearing.group = groupFor(sighting, bearing, isProgressUnseen);
    const bool isDiscovery = isPioneer || m_facts.size() > factCount;
    const bool opensGroup = m_openers[bearing.group] == kNoNode;
    const Digest key = keyOf(bearing.group, place, sighting.variant);
    const bool isWanted = isDiscovery || opensGroup || (!isCrowded && wantsKey(key, sighting.vigour, ticks));
    if (!isWanted && (!isProgressUnseen || isCrowded))
        return News::None;

    lock.unlock();
    core::Bytes match = core::bytesOf(sighting.world);
    const int distance = isPioneer ? distanceToUnreached(sighting.world, sighting.feet) : 0;
    lock.lock();
    bearing.node = m_nodes.add({.parent = bearing.node,
                                .route = std::exchange(route, {}),
                                .feet = sighting.feet,
                                .place = bearing.place,
                                .group = bearing.group,
                                .ticks = ticks,
                                .vigour = sighting.vigour,
                                .isOnFoot = sighting.isGrounded,
                                .isPioneer = isPioneer},
                               std::move(match));
    if (!isWanted) {
        m_dormant.push_back({sighting.progress.whole, bearing.node});
        return News::None;
    }
    if (const auto [entry, isFirst] = m_nodesByKey.try_emplace(key, bearing.node); !isFirst)
        m_nodes[std::exchange(entry->second, bearing.node)].isOutdone = true;
    if (opensGroup)
        m_openers[bearing.group] = bearing.node;
    if (isPioneer) {
        m_pioneers.resize(m_graph.count(), kNoNode);
        m_pioneers[bearing.place] = bearing.node;
    }
    if (!m_scheduler.hasLures(bearing.group, place.map))
        m_scheduler.setLures(bearing.group, place.map, luresIn(sighting.world));
    m_scheduler.add(bearing.node, distance);
    if (isDiscovery)
        noteDiscovery();
    return isDiscovery ? News::Discovery : News::SearchNode;
}

bool SearchArchive::wants(int group, const Place& place, int vigour, int ticks) const
{
    const std::scoped_lock lock(m_mutex);
    return wantsKey(keyOf(group, place, 0), vigour, ticks);
}

void SearchArchive::noteWayOut(PlaceId place)
{
    const std::scoped_lock lock(m_mutex);
    m_graph.markWayOut(place);
}

void SearchArchive::noteWin(NodeId node, const Route& route)
{
    const std::scoped_lock lock(m_mutex);
    if (m_win && m_win->ticks() <= (node == kNoNode ? 0 : m_nodes[node].ticks) + route.ticks())
        return;
    m_win = node == kNoNode ? Route() : m_nodes.routeTo(node);
    m_win->append(route);
    m_isWon = true;
}

void SearchArchive::noteReached(int map, core::Subject thing)
{
    const std::scoped_lock lock(m_mutex);
    if (m_reached[map + 1][thing - 1].exchange(true))
        return;
    --m_unreached;
    noteDiscovery();
}

bool SearchArchive::isSettled() const
{
    constexpr std::int64_t patience = 1'000'000;
    const std::scoped_lock lock(m_mutex);
    const std::int64_t quiet = m_ticks - m_ticksAtDiscovery;
    if (!m_scheduler.isEmpty(Scheduler::Strategy::NewPlace))
        return false;
    if (m_unreached > 0 || !m_scheduler.isEmpty(Scheduler::Strategy::Escape))
        return quiet >= std::max(patience, m_ticksAtDiscovery / 2);
    return quiet >= patience / 10;
}

std::vector<std::vector<core::Cell>> SearchArchive::trails() const
{
    const std::scoped_lock lock(m_mutex);
    std::vector<std::vector<core::Cell>> cells(m_game.mapNames.size());
    for (PlaceId id = 0; id < m_graph.count(); ++id) {
        if (m_graph[id].map != core::kNoMap)
            cells[m_graph[id].map].push_back(m_graph[id].cell);
    }
    return cells;
}

int SearchArchive::groupFor(const Sighting& sighting, const Bearing& bearing, bool& isProgressUnseen)
{
    const ProgressKey& progress = sighting.progress;
    if (const auto known = m_groupsByProgress.find(progress.whole); known != m_groupsByProgress.end())
        return known->second;
    isProgressUnseen = true;
    tally(sighting.world.variables);
    const std::size_t factCount = m_facts.size();
    m_facts.insert(progress.facts.begin(), progress.facts.end());
    const bool hasNews = m_facts.size() > factCount;
    const std::size_t stepCount = m_steps.size();
    for (const Digest step : progress.steps)
        m_steps.insert(digestOf({static_cast<std::int64_t>(progress.gist), static_cast<std::int64_t>(step)}));
    const auto alike = m_groupsByGist.find(progress.gist);
    if (!hasNews && m_steps.size() == stepCount && alike != m_groupsByGist.end()) {
        const int group = sighting.isGistNew ? alike->second : bearing.group;
        // Their number has no bound but this.
        if (std::ssize(m_groupsByProgress) < m_mostNodes)
            m_groupsByProgress[progress.whole] = group;
        return group;
    }
    const int group = m_scheduler.addGroup(bearing.node == kNoNode ? std::nullopt : std::optional(bearing.group),
                                           {.ticks = sighting.world.flow.step(), .vigour = sighting.vigour},
                                           progress.achievements, hasNews);
    m_openers.push_back(kNoNode);
    return m_groupsByProgress[progress.whole] = m_groupsByGist[progress.gist] = group;
}

void SearchArchive::tally(const core::Variables& variables)
{
    for (std::size_t index = 0; index < m_tallies.size(); ++index) {
        const Counter& counter = m_goals.counters().all()[index];
        Tally& tally = m_tallies[index];
        tally.least = std::min(tally.least, variables[counter.name]);
        tally.most = std::max(tally.most, variables[counter.name]);
        for (std::size_t each = 0; each < counter.conditions.size(); ++each)
            tally.haveHeld[each] = tally.haveHeld[each] || counter.conditions[each].holdsFor(variables[counter.name]);
    }
    core::Random unused;
    for (std::size_t index = 0; index < m_haveCompoundsHeld.size(); ++index) {
        if (m_goals.counters().compound()[index].holdsIn(core::Scope(variables, unused)))
            m_haveCompoundsHeld[index] = true;
    }
}

bool SearchArchive::wantsKey(Digest key, int vigour, int ticks) const
{
    const auto found = m_nodesByKey.find(key);
    if (found == m_nodesByKey.end())
        return true;
    const SearchNode& node = m_nodes[found->second];
    // Each that is replaced is surveyed again, so it takes a real gain.
    const int gain = 20 + std::max(node.ticks - m_scheduler.ticksAtStartOf(node.group), 0) / 4;
    return vigour > node.vigour || (vigour == node.vigour && ticks + gain < node.ticks);
}

void SearchArchive::wakeDormant()
{
    if (m_dormant.empty())
        return;
    std::swap(m_dormant[m_random.below(static_cast<int>(m_dormant.size()))], m_dormant.back());
    const auto [progress, id] = m_dormant.back();
    m_dormant.pop_back();
    SearchNode& node = m_nodes[id];
    node.group = m_groupsByProgress[progress] = m_scheduler.addGroup(m_nodes[node.parent].group, node, {}, false);
    m_openers.push_back(id);
    m_scheduler.add(id, 0);
}

std::vector<core::Vec3> SearchArchive::luresIn(const core::World& world) const
{
    const core::Entities& entities = world.entities;
    std::vector<core::Vec3> lures;
    entities.forEach([&](int slot) {
        const Role& role = m_goals.roleOf(world.mapIndex, entities, slot);
        if ((role.hasConsequences || role.leadsOn) && !entities.isPlayed(slot) && lures.size() < kMostLures)
            lures.push_back(entities.vector(core::Column::X, slot));
    });
    return lures;
}

int SearchArchive::distanceToUnreached(const core::World& world, const core::Vec3& feet) const
{
    const std::vector<Role>& roles = m_goals.rolesOn(world.mapIndex);
    std::int64_t nearest = core::kMaxCoordinate;
    for (int index = 0; index < std::ssize(roles); ++index) {
        const core::Spot& spot = world.map().things[index].spot;
        if (roles[index].isTarget() && !roles[index].isVisitor && !isReached(world.mapIndex, index + 1))
            nearest
                = std::min(nearest, std::abs(std::int64_t{spot.x} - feet.x) + std::abs(std::int64_t{spot.z} - feet.z));
    }
    return static_cast<int>(nearest);
}

} // namespace tsumiki::playtest
