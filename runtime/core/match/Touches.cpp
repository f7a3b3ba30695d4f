#include "core/match/Touches.h"

#include "core/match/World.h"
#include "core/physics/Hits.h"
#include "core/physics/Nearness.h"

#include <algorithm>

namespace tsumiki::core {
namespace {

/// After being hurt, a player cannot be hurt again for this long.
constexpr int kSafeTicks = 45;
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
        for (const int thing : solidsTouchedBy(player, entities, space)) {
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

} // namespace

bool hasFallenOut(const Entities& entities, int slot)
{
    return entities.at(Column::Y, slot) < kOutOfTheWorld && entities.kindOf(slot).body != Body::Ghost;
}

Touches::Touches(const Blueprint& game) : m_hasHoles(game.hasHoles())
{
    for (const Kind& kind : game.kinds) {
        m_hasAny = m_hasAny || kind.touch.result != TouchResult::None;
        m_hasWeapons = m_hasWeapons || kind.attack.weapon != Weapon::None;
    }
}

bool Touches::apply(World& world, Observer& observer)
{
    if (!m_hasAny && !m_hasHoles && !m_hasWeapons && !world.events().isLively())
        return true;
    const Entities& entities = world.entities();
    const std::vector<int> players = entities.playedSlots();
    for (const int player : players) {
        if (RespawnPoint& respawnPoint = respawnPointOf(world, player);
            respawnPoint.awaitsGround && entities.at(Column::Grounded, player) != 0)
            respawnPoint.setHome(world, player, entities.vector(Column::X, player));
        if (m_hasHoles && hasFallenOut(entities, player))
            harm(world, player, {}, observer);
    }
    world.encounters().notice(world, players);
    if (!m_hasAny)
        return true;

    auto meetings = isAnythingNear(entities, players) ? meetingsOf(entities, world.blueprint().kinds, players)
                                                      : std::vector<Meeting>();
    if (!meetings) {
        observer.failed(MatchError::TooManyHits, {});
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

void Touches::hurt(World& world, int player, const Blow& blow, Observer& observer)
{
    if (world.flow().age() >= respawnPointOf(world, player).safeUntil)
        harm(world, player, blow, observer);
}

void Touches::setHome(World& world, int player, const Vec3& wanted)
{
    RespawnPoint& respawnPoint = respawnPointOf(world, player);
    respawnPoint.awaitsGround = !respawnPoint.setHome(world, player, wanted)
        && !respawnPoint.setHome(world, player, world.entities().vector(Column::X, player));
}

void Touches::noteSavePoint(World& world, int player, Subject subject)
{
    std::vector<Subject>& points = respawnPointOf(world, player).savePoints;
    if (subject != kMapItself && std::find(points.begin(), points.end(), subject) == points.end())
        points.push_back(subject);
}

void Touches::checkHome(World& world, int player)
{
    const auto found = m_respawnPoints.find(player);
    if (found == m_respawnPoints.end() || world.slotOf(found->second.carrier))
        return;
    if (const Vec3& home = found->second.home;
        !world.heights().cellAt(home.x, home.z) || !groundUnder(world, player, home))
        m_respawnPoints.erase(found);
}

bool Touches::isValid() const
{
    return std::all_of(m_respawnPoints.begin(), m_respawnPoints.end(),
                       [](const std::pair<const int, RespawnPoint>& each) {
                           return isWithin(each.second.home, kMaxCoordinate) && isWithin(each.second.offset, kMaxSpeed);
                       });
}

RespawnPoint& Touches::respawnPointOf(World& world, int player)
{
    RespawnPoint& respawnPoint = m_respawnPoints[player];
    if (const int id = world.entities().at(Column::Id, player); respawnPoint.id != id) {
        respawnPoint = {.id = id, .home = world.entities().vector(Column::X, player)};
        respawnPoint.awaitsGround = !respawnPoint.setHome(world, player, Vec3(respawnPoint.home));
    }
    return respawnPoint;
}

bool Touches::meet(World& world, int player, int thing, const Touch& touch, Observer& observer)
{
    const Entities& entities = world.entities();
    if ((touch.result == TouchResult::Hurt && world.flow().age() < safeUntil(player))
        || world.encounters().shields(entities.at(Column::Id, player), entities.at(Column::Thing, thing)))
        return true;
    const int seat = entities.at(Column::Seat, player);
    observer.touched(seat, thing);
    if (touch.result == TouchResult::Map)
        return world.enter(touch.map, {}, observer, player);

    if (touch.result == TouchResult::Collect) {
        world.remove(thing, observer);
        world.variables().set(kScore, world.variables()[kScore] + touch.score);
        observer.scored(touch.score);
    } else if (touch.result == TouchResult::Hurt) {
        harm(world, player, {1, entities.vector(Column::X, thing)}, observer);
    } else {
        world.decide(seat, true, observer);
    }
    return true;
}

void Touches::harm(World& world, int player, const Blow& blow, Observer& observer)
{
    Entities& entities = world.entities();
    const int seat = entities.at(Column::Seat, player);
    world.tell(Feedback::Hit, player, observer);
    const bool hasHealth = entities.kindOf(player).health > 0;
    const bool stands = hasHealth && world.combat().withstands(entities, player, blow);
    if (hasHealth && !stands)
        world.events().fire(world, entities.at(Column::Thing, player), player, Trigger::Defeated, seat);
    if (!stands && !world.takeLife(seat, observer))
        return;
    RespawnPoint& respawnPoint = respawnPointOf(world, player);
    respawnPoint.safeUntil = world.flow().age() + kSafeTicks;
    if (stands && !hasFallenOut(entities, player))
        return;
    // A save that waits for the player to land is called off.
    if (isOverPit(world, player))
        world.events().forgetSave();
    respawnPoint.sendHome(world, player);
}

} // namespace tsumiki::core
