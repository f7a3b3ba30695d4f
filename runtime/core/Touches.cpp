#include "Touches.h"

#include "Hits.h"
#include "World.h"

#include <algorithm>
#include <set>

namespace tsumiki::core {
namespace {

/// After being hurt, a player cannot be hurt again for this long.
constexpr int kSafeTicks = 45;
/// A player this near to a solid thing touches it.
constexpr int kSkin = 20;
constexpr int kOutOfTheWorld = -8 * kBlock;
/// Up to this many, looking around each of them is quicker than a grid for each kind.
constexpr std::size_t kFewPlayers = 8;

/// By id too, since an earlier meeting may have given a slot to another entity.
struct Meeting {
    int player;
    int playerId;
    int thing;
    int thingId;
    const Touch* touch;
};

/// Solid things are met at their sides, which hits know nothing of. In the order of the players, then of the things.
std::vector<Meeting> meetingsWithSolids(World& world, const std::vector<int>& players)
{
    const Entities& entities = world.entities();
    std::vector<Meeting> meetings;
    Space space = world.space();
    for (const int player : players) {
        Hull skin = hullOf(entities, player);
        skin = {{skin.feet.x, skin.feet.y - kSkin, skin.feet.z}, skin.radius + kSkin, skin.height + 2 * kSkin};
        std::set<int> things;
        for (const Block& block : space.blocksAround(skin, player)) {
            if (block.area.slot != kNoSlot && block.overlaps(skin))
                things.insert(block.area.slot);
        }
        for (const int thing : things) {
            if (const Touch& touch = entities.kindOf(thing).touch;
                touch.result != TouchResult::None && !entities.isPlayed(thing))
                meetings.push_back({player, entities.at(Column::Id, player), thing, entities.at(Column::Id, thing),
                                    &world.blueprint().kinds[entities.at(Column::Kind, thing)].touch});
        }
    }
    return meetings;
}

/// False only where it is sure that nothing is. Most ticks end here.
bool isAnythingNear(const Entities& entities, const std::vector<int>& players)
{
    if (players.size() > kFewPlayers)
        return true;
    bool isNear = false;
    for (const int player : players) {
        const Sweep around = sweepOf(entities, player);
        entities.forEach(
            [&](int slot) { isNear = isNear || (slot != player && sweepOf(entities, slot).overlaps(around)); });
    }
    return isNear;
}

/// In the order of the kinds that are touched, then of the kinds that are played, then of time.
std::optional<std::vector<Meeting>> meetingsOf(const Entities& entities, const std::vector<Kind>& kinds,
                                               std::vector<int> players)
{
    const auto idOf = [&](int slot) { return entities.at(Column::Id, slot); };
    std::sort(players.begin(), players.end(), [&](int a, int b) { return idOf(a) < idOf(b); });
    std::vector<int> playedKinds;
    for (const int player : players) {
        const int kind = entities.at(Column::Kind, player);
        if (std::find(playedKinds.begin(), playedKinds.end(), kind) == playedKinds.end())
            playedKinds.push_back(kind);
    }

    std::vector<Meeting> meetings;
    for (int kind = 0; kind < std::ssize(kinds); ++kind) {
        if (kinds[kind].touch.result == TouchResult::None || kinds[kind].isSolid())
            continue;
        for (const int playedKind : playedKinds) {
            const std::optional<std::vector<Hit>> hits = findHits(entities, playedKind, kind);
            if (!hits)
                return std::nullopt;
            for (const Hit& hit : *hits) {
                const int player = entities.isPlayed(hit.slotA) ? hit.slotA : hit.slotB;
                const int thing = player == hit.slotA ? hit.slotB : hit.slotA;
                if (entities.isPlayed(player) && !entities.isPlayed(thing))
                    meetings.push_back({player, idOf(player), thing, idOf(thing), &kinds[kind].touch});
            }
        }
    }
    return meetings;
}

/// On a map with no start for it, the player arrives in the middle.
bool travel(World& world, int player, const Name& map, Observer& observer)
{
    Entities& entities = world.entities();
    const int kind = entities.at(Column::Kind, player);
    const int seat = entities.at(Column::Seat, player);
    if (!world.loadMap(map, observer)) {
        observer.failed(Trouble::NoSuchMap, map);
        return false;
    }
    bool hasStart = false;
    entities.forEach([&](int slot) { hasStart = hasStart || entities.at(Column::Seat, slot) == seat; });
    if (const std::optional<int> slot = hasStart ? std::nullopt : entities.spawn(kind)) {
        entities.at(Column::Seat, *slot) = seat;
        world.restIfHeavy(*slot);
        observer.spawned(*slot);
    }
    return true;
}

} // namespace

bool hasFallenOut(const Entities& entities, int slot)
{
    return entities.at(Column::Y, slot) < kOutOfTheWorld && entities.kindOf(slot).body != Body::Ghost;
}

Touches::Touches(const Blueprint& game) : m_hasHoles(game.hasHoles())
{
    if (m_hasHoles && game.meta.seats == 1)
        m_tally.lives = game.meta.lives;
    for (const Kind& kind : game.kinds) {
        m_hasAny = m_hasAny || kind.touch.result != TouchResult::None;
        if (kind.touch.result == TouchResult::Collect)
            m_tally.score = 0;
        if (kind.touch.result == TouchResult::Hurt && game.meta.seats == 1)
            m_tally.lives = game.meta.lives;
    }
}

bool Touches::apply(World& world, Observer& observer)
{
    if (!m_hasAny && !m_hasHoles)
        return true;
    const Entities& entities = world.entities();
    std::vector<int> players;
    entities.forEach([&](int slot) {
        if (entities.isPlayed(slot))
            players.push_back(slot);
    });
    for (const int player : players) {
        noteHome(entities, player);
        if (m_hasHoles && hasFallenOut(entities, player))
            hurt(world, player, observer);
    }

    auto meetings = isAnythingNear(entities, players) ? meetingsOf(entities, world.blueprint().kinds, players)
                                                      : std::vector<Meeting>();
    if (!meetings) {
        observer.failed(Trouble::TooManyHits, {});
        return false;
    }
    if (entities.hasSolids()) {
        const std::vector<Meeting> bumps = meetingsWithSolids(world, players);
        meetings->insert(meetings->end(), bumps.begin(), bumps.end());
    }
    return std::all_of(meetings->begin(), meetings->end(), [&](const Meeting& meeting) {
        const bool areBothThere
            = entities.holds(meeting.player, meeting.playerId) && entities.holds(meeting.thing, meeting.thingId);
        return !areBothThere || meet(world, meeting.player, meeting.thing, *meeting.touch, observer);
    });
}

bool Touches::suits(const Blueprint& game) const
{
    constexpr std::int64_t mostPoints = std::int64_t{1} << 53;
    const Tally first = Touches(game).tally();
    const std::int64_t score = m_tally.score.value_or(0);
    const int lives = m_tally.lives.value_or(0);
    return m_tally.score.has_value() == first.score.has_value() && m_tally.lives.has_value() == first.lives.has_value()
        && score > -mostPoints && score < mostPoints && lives >= -kMaxCoordinate
        && std::all_of(m_footings.begin(), m_footings.end(),
                       [](const Footing& footing) { return isWithin(footing.home, kMaxCoordinate); });
}

void Touches::noteHome(const Entities& entities, int player)
{
    if (player >= std::ssize(m_footings))
        m_footings.resize(player + 1);
    if (const int id = entities.at(Column::Id, player); m_footings[player].id != id)
        m_footings[player] = {id, entities.vector(Column::X, player), 0};
}

bool Touches::meet(World& world, int player, int thing, const Touch& touch, Observer& observer)
{
    if (touch.result == TouchResult::Hurt && world.flow().tick() < m_footings[player].safeUntil)
        return true;
    const int seat = world.entities().at(Column::Seat, player);
    observer.touched(seat, thing);
    if (touch.result == TouchResult::Map)
        return travel(world, player, touch.map, observer);

    if (touch.result == TouchResult::Collect) {
        world.remove(thing, observer);
        m_tally.score = m_tally.score.value_or(0) + touch.score;
        observer.scored(touch.score);
    } else if (touch.result == TouchResult::Hurt) {
        hurt(world, player, observer);
    } else if (world.blueprint().meta.seats > 1) {
        world.flow().endRound(seat);
    } else {
        world.flow().endMatch(seat);
        observer.endedMatch();
    }
    return true;
}

void Touches::hurt(World& world, int player, Observer& observer)
{
    if (world.blueprint().meta.seats > 1)
        return world.flow().endRound(1 - world.entities().at(Column::Seat, player));
    const int lives = observer.lostLife(m_tally.lives.value_or(0) - 1);
    m_tally.lives = lives;
    if (lives <= 0) {
        world.flow().endMatch(kNoSeat);
        observer.endedMatch();
        return;
    }
    Footing& footing = m_footings[player];
    world.entities().teleport(player, footing.home);
    world.entities().setVector(Column::Vx, player, {});
    footing.safeUntil = world.flow().tick() + kSafeTicks;
}

} // namespace tsumiki::core
