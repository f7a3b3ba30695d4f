#include "playtest/SearchArchive.h"

#include "core/base/Bearings.h"
#include "core/match/WorldBytes.h"

#include <algorithm>

namespace tsumiki::playtest {
namespace {

/// What a node may come to without its match: itself, its route, its place, its group and their indexes.
constexpr std::size_t kBytesANode = 900;
constexpr std::size_t kMostKnacks = 3;
constexpr std::size_t kMostLures = 48;

Digest keyOf(int group, const Place& place, Digest variant)
{
    return digestOf({group, static_cast<std::int64_t>(place.digest() + variant)});
}

} // namespace

SearchArchive::SearchArchive(const core::Blueprint& game, const GoalAnalysis& goals, ClearingsCache& clearings,
                             SearchSetup setup)
    : m_game(game),
      m_goals(goals),
      m_clearings(clearings),
      m_setup(std::move(setup)),
      m_mostNodes(static_cast<int>(m_setup.bytes / 3 * 2 / kBytesANode)),
      m_nodes(m_setup.bytes / 3),
      m_scheduler(m_nodes, m_graph, m_setup.seed),
      m_random(m_setup.seed + 1)
{
    if (m_setup.parent)
        m_knacks = m_setup.parent->m_knacks;
    else
        m_stepLog.emplace(game, goals);
    for (int map = core::kNoMap; map < std::ssize(game.mapNames); ++map) {
        const std::vector<Role>& roles = goals.rolesOn(map);
        std::vector<std::atomic<bool>>& reached = m_reached.emplace_back(roles.size());
        for (std::size_t index = 0; index < roles.size(); ++index) {
            const Role& role = roles[index];
            reached[index] = m_setup.parent && !role.hasConsequences && !role.leadsOn;
            m_unreached += role.isTarget() && !role.isVisitor && !reached[index] ? 1 : 0;
        }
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
    m_surveysUnderWay += errand->isSurvey() ? 1 : 0;
    Briefing briefing{*errand,
                      m_nodes.recipeFor(errand->node),
                      Bearing{errand->node, node.place, node.group, node.steps, node.hasDied, node.wasMoved},
                      node.isPioneer,
                      m_openers[node.group] == errand->node,
                      m_scheduler.isKey(node.group)};
    if (const auto knacks = m_knacks.find(m_graph[node.place].digest()); errand->isSurvey() && knacks != m_knacks.end())
        briefing.knacks = knacks->second;
    return briefing;
}

void SearchArchive::debrief(const Scheduler::Errand& errand, std::int64_t ticks, bool isAtBrink)
{
    m_ticks += ticks;
    const std::scoped_lock lock(m_mutex);
    m_nodes[errand.node].isAtBrink |= isAtBrink;
    m_surveysUnderWay -= errand.isSurvey() ? 1 : 0;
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
    if (std::vector<Moves>& knacks = m_knacks[m_graph[place].digest()]; knacks.size() < kMostKnacks)
        knacks.push_back(moves);
}

SearchArchive::News SearchArchive::note(const Sighting& sighting, Bearing& bearing, Route& route)
{
    const Place cell = Place::of(sighting.world, sighting.feet);
    const Place& place = sighting.clearing ? sighting.clearing->place : cell;
    const int ticks = sighting.world.flow.step();
    std::unique_lock lock(m_mutex);
    // The last of the room is for what has never been seen.
    const bool isFull = m_nodes.count() >= m_mostNodes;
    const bool isCrowded = m_nodes.count() >= m_mostNodes / 4 * 3;
    bool isPioneer = false;
    if (isFull) {
        // It cannot be followed from here, so nothing is claimed of where it came from.
        if (sighting.isGrounded && m_graph.find(place))
            arrive(place, sighting.clearing, bearing);
        else if (sighting.isGrounded)
            m_graph.markExit(bearing.place);
        return News::None;
    }
    if (sighting.isGrounded || bearing.place == kNowhere)
        isPioneer = arrive(place, sighting.clearing, bearing);
    const std::size_t factCount = m_facts.size();
    bool isProgressUnseen = false;
    if (sighting.isProgressNew)
        bearing.group = groupFor(sighting, bearing, isProgressUnseen);
    const bool hasNewFact = m_facts.size() > factCount;
    const bool isDiscovery = isPioneer || hasNewFact;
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
                                .cell = cell.cell,
                                .steps = bearing.steps,
                                .place = bearing.place,
                                .group = bearing.group,
                                .ticks = ticks,
                                .vigour = sighting.vigour,
                                .isOnFoot = sighting.isGrounded,
                                .isInClearing = sighting.clearing != nullptr,
                                .hasDied = bearing.hasDied,
                                .wasMoved = bearing.wasMoved,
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
    // In a large game, chance never stops finding one more ledge. What opens up a way finds many places at once.
    constexpr int placesToADiscovery = 200;
    if (hasNewFact || (m_graph.count() - m_placesAtDiscovery) * placesToADiscovery > m_graph.count()) {
        m_ticksAtDiscovery = m_ticks;
        m_placesAtDiscovery = m_graph.count();
    }
    return isDiscovery ? News::Discovery : News::SearchNode;
}

bool SearchArchive::wants(int group, const Place& place, int vigour, int ticks) const
{
    const std::scoped_lock lock(m_mutex);
    return wantsKey(keyOf(group, place, 0), vigour, ticks);
}

void SearchArchive::noteHarm(PlaceId place)
{
    noteIncident(Incident::Harm);
    const std::scoped_lock lock(m_mutex);
    m_graph.markHarm(place);
}

void SearchArchive::noteWin(const Bearing& bearing, const Route& route)
{
    const std::scoped_lock lock(m_mutex);
    m_graph.markExit(bearing.place);
    const NodeId node = bearing.node;
    if (m_win && m_win->ticks() <= (node == kNoNode ? 0 : m_nodes[node].ticks) + route.ticks())
        return;
    m_win = node == kNoNode ? Route() : m_nodes.routeTo(node);
    m_win->append(route);
    if (!m_isWon.exchange(true))
        m_ticksToWin = m_ticks.load();
    m_scheduler.noteWin();
}

void SearchArchive::noteStep(const Bearing& bearing, const Route& route)
{
    const std::scoped_lock lock(m_mutex);
    if (m_stepLog->add(bearing.steps.last(), bearing.node, route))
        m_ticksAtFind = m_ticksAtDiscovery = m_ticks;
}

void SearchArchive::noteReached(int map, core::Subject thing)
{
    const std::scoped_lock lock(m_mutex);
    if (m_reached[map + 1][thing - 1].exchange(true))
        return;
    --m_unreached;
    m_ticksAtFind = m_ticksAtDiscovery = m_ticks;
}

bool SearchArchive::isExhausted(std::int64_t patience) const
{
    const std::scoped_lock lock(m_mutex);
    return isExhaustedWith(patience);
}

bool SearchArchive::isSettled() const
{
    constexpr std::int64_t patienceForMissed = 1'000'000;
    constexpr std::int64_t ticksAMap = 60'000;
    const std::int64_t patienceForSteps = ticksAMap * std::max<std::int64_t>(std::ssize(m_game.mapNames), 3);
    const std::scoped_lock lock(m_mutex);
    // What is out of reach so far is searched for in every group that there is time for.
    if (m_unreached > 0)
        return hasSurveyedEveryNode() && isExhaustedWith(patienceForMissed);
    return isExhaustedWith(0)
        || (m_stepLog->awaitedCount() == 0 && m_scheduler.isEmpty(Scheduler::Strategy::NewPlace)
            && m_ticks - m_ticksAtFind >= patienceForSteps);
}

std::vector<std::vector<core::Cell>> SearchArchive::trails() const
{
    const std::scoped_lock lock(m_mutex);
    std::vector<std::vector<core::Cell>> cells(m_game.mapNames.size());
    for (PlaceId id = 0; id < m_graph.count(); ++id) {
        if (m_graph[id].map != core::kNoMap)
            cells[m_graph[id].map].push_back(m_graph[id].cell);
    }
    for (const auto& [id, clearing] : m_clearingsByPlace)
        std::ranges::copy(clearing->cells, std::back_inserter(cells[clearing->place.map]));
    return cells;
}

bool SearchArchive::arrive(const Place& place, const Clearing* clearing, Bearing& bearing)
{
    const auto [id, isNew] = m_graph.add(place);
    // Whoever is stuck behind a door is stuck for having gone through it, which is no trap but a soft lock.
    if (bearing.place == kNowhere || (bearing.wasMoved && !bearing.hasDied))
        m_graph.markExit(id);
    if (!bearing.hasDied)
        m_graph.link(bearing.place, id);
    bearing.place = id;
    bearing.hasDied = bearing.wasMoved = false;
    if (!isNew)
        return false;
    m_unseenRims.erase(place.digest());
    if (clearing) {
        m_clearingsByPlace[id] = clearing;
        for (const auto& [rim, feet] : clearing->rims) {
            if (!m_graph.find(rim))
                m_unseenRims.insert(rim.digest());
        }
    }
    return true;
}

bool SearchArchive::hasSurveyedEveryPlace() const
{
    return m_surveysUnderWay == 0 && m_scheduler.isEmpty(Scheduler::Strategy::NewPlace) && m_unseenRims.empty()
        && m_nodes.count() > 0 && m_nodes.count() < m_mostNodes;
}

bool SearchArchive::hasSurveyedEveryNode() const
{
    return hasSurveyedEveryPlace() && m_scheduler.isEmpty(Scheduler::Strategy::DeepGroup) && m_dormant.empty()
        && m_nodes.count() < m_mostNodes / 4 * 3;
}

bool SearchArchive::isExhaustedWith(std::int64_t patience) const
{
    constexpr std::int64_t ticksAPlace = 600;
    constexpr std::int64_t leastPatience = 10'000;
    constexpr std::int64_t mostPatience = 3'000'000;
    constexpr std::int64_t leastPatienceAmongGroups = 300'000;
    const std::int64_t quiet = m_ticks - m_ticksAtDiscovery;
    if (quiet < std::max(patience, std::clamp(ticksAPlace * m_graph.count(), leastPatience, mostPatience)))
        return false;
    if (hasSurveyedEveryNode() && !m_isRough)
        return true;
    // Coins can be taken in too many orders to try them all.
    return hasSurveyedEveryPlace() && !m_scheduler.hasOpenKeyGroup()
        && quiet >= std::max(leastPatienceAmongGroups, m_ticksAtDiscovery / 2);
}

int SearchArchive::groupFor(const Sighting& sighting, const Bearing& bearing, bool& isProgressUnseen)
{
    const ProgressKey& progress = sighting.progress;
    if (const auto known = m_groupsByProgress.find(progress.whole); known != m_groupsByProgress.end())
        return known->second;
    isProgressUnseen = true;
    m_isRough = m_isRough || progress.isRough;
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
