#include "playtest/Logbook.h"

#include "core/base/Bearings.h"

#include <algorithm>

namespace tsumiki::playtest {
namespace {

/// What a camp may come to without its match: itself, its route, its place, its chapter and their indexes.
constexpr std::size_t kBytesACamp = 600;
constexpr std::size_t kMostKnacks = 3;
constexpr std::size_t kMostLures = 48;

Digest keyOf(int chapter, const Place& place, Digest variant)
{
    return digestOf({chapter, static_cast<std::int64_t>(place.digest() + variant)});
}

} // namespace

Logbook::Logbook(const core::Blueprint& game, const Stakes& stakes, std::uint64_t seed, std::size_t mostBytes)
    : m_game(game),
      m_stakes(stakes),
      m_mostCamps(static_cast<int>(mostBytes / 3 * 2 / kBytesACamp)),
      m_camps(mostBytes / 3),
      m_agenda(m_camps, m_atlas, seed),
      m_random(seed + 1)
{
    for (int map = core::kNoMap; map < std::ssize(game.mapNames); ++map) {
        const std::vector<Role>& roles = stakes.rolesOn(map);
        m_reached.emplace_back(roles.size());
        m_unreached += static_cast<int>(std::count_if(roles.begin(), roles.end(), std::mem_fn(&Role::isTarget)));
    }
    for (const Counter& counter : stakes.counters())
        m_tallies.push_back({.haveHeld = std::vector<bool>(counter.conditions.size())});
}

std::optional<Logbook::Briefing> Logbook::brief()
{
    const std::scoped_lock lock(m_mutex);
    if (m_agenda.isEmpty(Agenda::Lane::DeepChapter))
        wakeDormant();
    const std::optional<Agenda::Errand> errand = m_agenda.next();
    if (!errand)
        return std::nullopt;
    const Camp& camp = m_camps[errand->camp];
    Briefing briefing{*errand, m_camps.recipeFor(errand->camp), Bearing{errand->camp, camp.place, camp.chapter},
                      camp.isPioneer, m_openers[camp.chapter] == errand->camp};
    if (const auto knacks = m_knacks.find(camp.place); errand->isSurvey() && knacks != m_knacks.end())
        briefing.knacks = knacks->second;
    return briefing;
}

void Logbook::debrief(const Agenda::Errand& errand, std::int64_t ticks, bool isAtBrink)
{
    countTicks(ticks);
    const std::scoped_lock lock(m_mutex);
    m_camps[errand.camp].isAtBrink |= isAtBrink;
    m_agenda.finish(errand, ticks);
}

void Logbook::keep(CampId camp, const core::World& world)
{
    core::Bytes match = world.write();
    const std::scoped_lock lock(m_mutex);
    m_camps.keep(camp, std::move(match));
}

void Logbook::addKnack(PlaceId place, const Moves& moves)
{
    const std::scoped_lock lock(m_mutex);
    if (std::vector<Moves>& knacks = m_knacks[place]; knacks.size() < kMostKnacks)
        knacks.push_back(moves);
}

Logbook::News Logbook::note(const Sighting& sighting, Bearing& bearing, Route& route)
{
    const Place place = Place::of(sighting.world, sighting.feet);
    const int ticks = sighting.world.flow().step();
    std::unique_lock lock(m_mutex);
    // The last of the room is for what has never been seen.
    const bool isFull = m_camps.count() >= m_mostCamps;
    const bool isCrowded = m_camps.count() >= m_mostCamps / 4 * 3;
    bool isPioneer = false;
    if (isFull) {
        // It cannot be followed from here, so nothing is claimed of where it came from.
        if (const std::optional<PlaceId> known = m_atlas.find(place); sighting.isGrounded && known)
            m_atlas.link(std::exchange(bearing.place, *known), *known);
        else if (sighting.isGrounded)
            m_atlas.markWayOut(bearing.place);
        return News::None;
    }
    if (sighting.isGrounded || bearing.place == kNowhere) {
        const PlaceId before = bearing.place;
        std::tie(bearing.place, isPioneer) = m_atlas.add(place);
        if (before == kNowhere)
            m_atlas.markWayOut(bearing.place);
        m_atlas.link(before, bearing.place);
    }
    const std::size_t factCount = m_facts.size();
    bool isStageUnseen = false;
    if (sighting.isStageNew)
        bearing.chapter = chapterFor(sighting, bearing, isStageUnseen);
    const bool isDiscovery = isPioneer || m_facts.size() > factCount;
    const bool opensChapter = m_openers[bearing.chapter] == kNoCamp;
    const Digest key = keyOf(bearing.chapter, place, sighting.variant);
    const bool isWanted = isDiscovery || opensChapter || (!isCrowded && wantsKey(key, sighting.vigour, ticks));
    if (!isWanted && (!isStageUnseen || isCrowded))
        return News::None;

    lock.unlock();
    core::Bytes match = sighting.world.write();
    const int distance = isPioneer ? distanceToUnreached(sighting.world, sighting.feet) : 0;
    lock.lock();
    bearing.camp = m_camps.add({.parent = bearing.camp,
                                .route = std::exchange(route, {}),
                                .feet = sighting.feet,
                                .place = bearing.place,
                                .chapter = bearing.chapter,
                                .ticks = ticks,
                                .vigour = sighting.vigour,
                                .isOnFoot = sighting.isGrounded,
                                .isPioneer = isPioneer},
                               std::move(match));
    if (!isWanted) {
        m_dormant.push_back({sighting.stage.whole, bearing.camp});
        return News::None;
    }
    if (const auto [entry, isFirst] = m_campsByKey.try_emplace(key, bearing.camp); !isFirst)
        m_camps[std::exchange(entry->second, bearing.camp)].isOutdone = true;
    if (opensChapter)
        m_openers[bearing.chapter] = bearing.camp;
    if (isPioneer) {
        m_pioneers.resize(m_atlas.count(), kNoCamp);
        m_pioneers[bearing.place] = bearing.camp;
    }
    if (!m_agenda.hasLures(bearing.chapter, place.map))
        m_agenda.setLures(bearing.chapter, place.map, luresIn(sighting.world));
    m_agenda.add(bearing.camp, distance);
    if (isDiscovery)
        noteDiscovery();
    return isDiscovery ? News::Discovery : News::Camp;
}

bool Logbook::wants(int chapter, const Place& place, int vigour, int ticks) const
{
    const std::scoped_lock lock(m_mutex);
    return wantsKey(keyOf(chapter, place, 0), vigour, ticks);
}

void Logbook::noteWayOut(PlaceId place)
{
    const std::scoped_lock lock(m_mutex);
    m_atlas.markWayOut(place);
}

void Logbook::noteWin(CampId camp, const Route& route)
{
    const std::scoped_lock lock(m_mutex);
    if (m_win && m_win->ticks() <= (camp == kNoCamp ? 0 : m_camps[camp].ticks) + route.ticks())
        return;
    m_win = camp == kNoCamp ? Route() : m_camps.routeTo(camp);
    m_win->append(route);
    m_isWon = true;
}

void Logbook::noteReached(int map, core::Subject thing)
{
    const std::scoped_lock lock(m_mutex);
    if (m_reached[map + 1][thing - 1].exchange(true))
        return;
    --m_unreached;
    noteDiscovery();
}

bool Logbook::isSettled() const
{
    constexpr std::int64_t patience = 1'000'000;
    const std::scoped_lock lock(m_mutex);
    const std::int64_t quiet = m_ticks - m_ticksAtDiscovery;
    if (!m_agenda.isEmpty(Agenda::Lane::NewPlace))
        return false;
    if (m_unreached > 0 || !m_agenda.isEmpty(Agenda::Lane::Escape))
        return quiet >= std::max(patience, m_ticksAtDiscovery / 2);
    return quiet >= patience / 10;
}

std::vector<std::vector<core::Cell>> Logbook::trails() const
{
    const std::scoped_lock lock(m_mutex);
    std::vector<std::vector<core::Cell>> cells(m_game.mapNames.size());
    for (PlaceId id = 0; id < m_atlas.count(); ++id) {
        if (m_atlas[id].map != core::kNoMap)
            cells[m_atlas[id].map].push_back(m_atlas[id].cell);
    }
    return cells;
}

int Logbook::chapterFor(const Sighting& sighting, const Bearing& bearing, bool& isStageUnseen)
{
    const Stage& stage = sighting.stage;
    if (const auto known = m_chaptersByStage.find(stage.whole); known != m_chaptersByStage.end())
        return known->second;
    isStageUnseen = true;
    for (std::size_t index = 0; index < m_tallies.size(); ++index) {
        const Counter& counter = m_stakes.counters()[index];
        Tally& tally = m_tallies[index];
        tally.least = std::min(tally.least, sighting.world.variables()[counter.name]);
        tally.most = std::max(tally.most, sighting.world.variables()[counter.name]);
        for (std::size_t each = 0; each < counter.conditions.size(); ++each)
            tally.haveHeld[each]
                = tally.haveHeld[each] || sighting.world.variables().hold({&counter.conditions[each], 1});
    }
    const std::size_t factCount = m_facts.size();
    m_facts.insert(stage.facts.begin(), stage.facts.end());
    const bool hasNews = m_facts.size() > factCount;
    const std::size_t stepCount = m_steps.size();
    for (const Digest step : stage.steps)
        m_steps.insert(digestOf({static_cast<std::int64_t>(stage.gist), static_cast<std::int64_t>(step)}));
    const auto alike = m_chaptersByGist.find(stage.gist);
    if (!hasNews && m_steps.size() == stepCount && alike != m_chaptersByGist.end()) {
        const int chapter = sighting.isGistNew ? alike->second : bearing.chapter;
        // Their number has no bound but this.
        if (std::ssize(m_chaptersByStage) < m_mostCamps)
            m_chaptersByStage[stage.whole] = chapter;
        return chapter;
    }
    const int chapter
        = m_agenda.addChapter(bearing.camp == kNoCamp ? std::nullopt : std::optional(bearing.chapter),
                              {.ticks = sighting.world.flow().step(), .vigour = sighting.vigour}, stage.feats, hasNews);
    m_openers.push_back(kNoCamp);
    return m_chaptersByStage[stage.whole] = m_chaptersByGist[stage.gist] = chapter;
}

bool Logbook::wantsKey(Digest key, int vigour, int ticks) const
{
    const auto found = m_campsByKey.find(key);
    if (found == m_campsByKey.end())
        return true;
    const Camp& camp = m_camps[found->second];
    // Each that is replaced is surveyed again, so it takes a real gain.
    const int gain = 20 + std::max(camp.ticks - m_agenda.ticksAtStartOf(camp.chapter), 0) / 4;
    return vigour > camp.vigour || (vigour == camp.vigour && ticks + gain < camp.ticks);
}

void Logbook::wakeDormant()
{
    if (m_dormant.empty())
        return;
    std::swap(m_dormant[m_random.below(static_cast<int>(m_dormant.size()))], m_dormant.back());
    const auto [stage, id] = m_dormant.back();
    m_dormant.pop_back();
    Camp& camp = m_camps[id];
    camp.chapter = m_chaptersByStage[stage] = m_agenda.addChapter(m_camps[camp.parent].chapter, camp, {}, false);
    m_openers.push_back(id);
    m_agenda.add(id, 0);
}

std::vector<core::Vec3> Logbook::luresIn(const core::World& world) const
{
    const core::Entities& entities = world.entities();
    std::vector<core::Vec3> lures;
    entities.forEach([&](int slot) {
        const Role& role = m_stakes.roleOf(world.mapIndex(), entities, slot);
        if ((role.hasConsequences || role.leadsOn) && !entities.isPlayed(slot) && lures.size() < kMostLures)
            lures.push_back(entities.vector(core::Column::X, slot));
    });
    return lures;
}

int Logbook::distanceToUnreached(const core::World& world, const core::Vec3& feet) const
{
    const std::vector<Role>& roles = m_stakes.rolesOn(world.mapIndex());
    std::int64_t nearest = core::kMaxCoordinate;
    for (int index = 0; index < std::ssize(roles); ++index) {
        const core::Spot& spot = world.map().things[index].spot;
        if (roles[index].isTarget() && !isReached(world.mapIndex(), index + 1))
            nearest
                = std::min(nearest, std::abs(std::int64_t{spot.x} - feet.x) + std::abs(std::int64_t{spot.z} - feet.z));
    }
    return static_cast<int>(nearest);
}

} // namespace tsumiki::playtest
