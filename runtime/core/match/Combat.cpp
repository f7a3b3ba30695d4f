#include "core/match/Combat.h"

#include "core/base/Bearings.h"
#include "core/base/IntegerMath.h"
#include "core/match/World.h"
#include "core/physics/Hits.h"
#include "core/physics/Nearness.h"

namespace tsumiki::core {
namespace {

/// At first. It slows to nothing over the flinch.
constexpr int kKnockSpeed = 220;
/// To each side of where it faces.
constexpr int kSwingDegrees = 75;

bool holdsAttack(const SeatInput& input)
{
    static const KeySet attack{"KeyF", "Mouse0", "ShiftRight"};
    return input.isDown(attack);
}

/// Players strike what has health or minds being hit, and all others strike players.
std::vector<int> foesOf(const World& world, bool isPlayers, const std::vector<int>& players,
                        const std::function<bool(int slot)>& isNear)
{
    const Entities& entities = world.entities();
    std::vector<int> foes;
    if (!isPlayers) {
        std::copy_if(players.begin(), players.end(), std::back_inserter(foes), isNear);
        return foes;
    }
    entities.forEach([&](int slot) {
        if (!entities.isPlayed(slot) && isNear(slot)
            && (entities.kindOf(slot).health > 0
                || world.events().answers(world, entities.at(Column::Thing, slot), slot, Trigger::Hit)))
            foes.push_back(slot);
    });
    return foes;
}

bool isInFrontOf(const Entities& entities, int slot, int foe)
{
    const Vec3 from = entities.vector(Column::X, slot);
    const Vec3 to = entities.vector(Column::X, foe);
    const int turn = wrap(std::int64_t{bearingBetween(from, to)} - entities.at(Column::Facing, slot), kFullTurn);
    return std::min(turn, kFullTurn - turn) <= kSwingDegrees
        || groundDistance(from, to) <= entities.at(Column::Radius, slot) + entities.at(Column::Radius, foe);
}

} // namespace

void Combat::act(World& world, Observer& observer)
{
    Entities& entities = world.entities();
    std::erase_if(m_fighters, [&](const auto& each) { return !entities.holds(each.first, each.second.id); });
    for (auto& [slot, fighter] : m_fighters) {
        fighter.reload = std::max(fighter.reload - 1, 0);
        fighter.swing = std::max(fighter.swing - 1, 0);
        if (fighter.flinch == 0)
            continue;
        --fighter.flinch;
        if (fighter.knock == Vec3{})
            continue;
        entities.at(Column::Vx, slot) = fighter.knock.x * fighter.flinch / kFlinchTicks;
        entities.at(Column::Vz, slot) = fighter.knock.z * fighter.flinch / kFlinchTicks;
    }

    const auto isArmed = [](const Kind& kind) { return kind.attack.weapon != Weapon::None; };
    if (std::none_of(entities.kinds().begin(), entities.kinds().end(), isArmed))
        return;
    std::vector<std::pair<int, int>> armed;
    entities.forEach([&](int slot) {
        if (isArmed(entities.kindOf(slot)))
            armed.emplace_back(slot, entities.at(Column::Id, slot));
    });
    const std::vector<int> players = entities.playedSlots();
    for (const auto& [slot, id] : armed) {
        if (entities.holds(slot, id))
            attack(world, slot, players, observer);
    }
}

void Combat::landShots(World& world, Observer& observer)
{
    if (m_shots.empty())
        return;
    Entities& entities = world.entities();
    const std::vector<int> players = entities.playedSlots();
    std::erase_if(m_shots, [&](Shot& shot) {
        if (!entities.holds(shot.slot, shot.id))
            return true;
        entities.setVector(Column::Vx, shot.slot, shot.velocity);
        const bool isSpent = land(world, shot, players, observer) || --shot.ticksLeft < 0;
        if (isSpent)
            world.remove(shot.slot, observer);
        return isSpent;
    });
}

void Combat::wound(World& world, int slot, const Blow& blow, int seat, Observer& observer)
{
    Entities& entities = world.entities();
    const int health = entities.kindOf(slot).health;
    Fighter& fighter = fighterIn(entities, slot);
    if (health == 0)
        return;
    fighter.wounds = std::min(fighter.wounds + blow.hits, health);
    flinch(entities, slot, blow);
    world.tell(Feedback::Hit, slot, observer);
    if (fighter.wounds < health)
        return;
    world.events().fire(world, entities.at(Column::Thing, slot), slot, Trigger::Defeated, seat);
    world.remove(slot, observer);
}

bool Combat::withstands(Entities& entities, int player, const Blow& blow)
{
    int& wounds = m_seatWounds[entities.at(Column::Seat, player)];
    wounds = wounds + blow.hits < entities.kindOf(player).health ? wounds + blow.hits : 0;
    flinch(entities, player, wounds > 0 ? blow : Blow());
    return wounds > 0;
}

void Combat::heal(int seat, int hits)
{
    m_seatWounds[seat] = std::max(m_seatWounds[seat] - hits, 0);
}

void Combat::forgetEntities()
{
    m_fighters.clear();
    m_shots.clear();
}

void Combat::addTo(Hasher& hasher) const
{
    for (const auto& [slot, fighter] : m_fighters) {
        for (const int value : {fighter.id, fighter.wounds, fighter.reload, fighter.flinch})
            hasher.add(value);
    }
    for (const int wounds : m_seatWounds) {
        if (wounds > 0)
            hasher.add(wounds);
    }
}

bool Combat::isValid() const
{
    const auto isSoundFighter = [](const std::pair<const int, Fighter>& each) {
        const Fighter& it = each.second;
        return it.id > 0 && isCount(it.wounds) && isCount(it.reload) && isCount(it.swing) && isCount(it.flinch)
            && it.flinch <= kFlinchTicks && isWithin(it.knock, kKnockSpeed);
    };
    const auto isSoundShot = [](const Shot& it) {
        return it.id > 0 && it.seat >= kNoSeat && it.seat < kMaxSeats && isCount(it.damage) && isCount(it.ticksLeft)
            && isWithin(it.velocity, kMaxSpeed);
    };
    return std::all_of(m_fighters.begin(), m_fighters.end(), isSoundFighter)
        && std::all_of(m_shots.begin(), m_shots.end(), isSoundShot)
        && std::all_of(m_seatWounds.begin(), m_seatWounds.end(), isCount);
}

Combat::Fighter& Combat::fighterIn(const Entities& entities, int slot)
{
    Fighter& fighter = m_fighters[slot];
    if (!entities.holds(slot, fighter.id))
        fighter = {entities.at(Column::Id, slot)};
    return fighter;
}

void Combat::flinch(Entities& entities, int slot, const Blow& blow)
{
    // A turret or a statue stays where it is.
    const Kind& kind = entities.kindOf(slot);
    const bool gives = kind.body == Body::Walker && (entities.isPlayed(slot) || kind.behaviour != Behaviour::None);
    Fighter& fighter = fighterIn(entities, slot);
    fighter.flinch = kFlinchTicks;
    fighter.knock = gives && blow.from
        ? stepToward(bearingBetween(*blow.from, entities.vector(Column::X, slot)), kKnockSpeed)
        : Vec3{};
}

void Combat::attack(World& world, int slot, const std::vector<int>& players, Observer& observer)
{
    Entities& entities = world.entities();
    const Attack attack = entities.kindOf(slot).attack;
    const int seat = entities.at(Column::Seat, slot);
    Fighter& fighter = fighterIn(entities, slot);
    if (fighter.reload > 0 || fighter.flinch > 0 || (seat != kNoSeat && !holdsAttack(world.input().seat(seat))))
        return;

    const Hull hull = hullOf(entities, slot);
    const auto gapOf = [&](int foe) { return gapTo(entities, foe, hull, attack.reach); };
    const bool takesAim = attack.weapon == Weapon::Swing || attack.isAimed;
    std::vector<int> foes = foesOf(world, seat != kNoSeat, players, [&](int foe) {
        return takesAim && gapOf(foe) && (seat == kNoSeat || isInFrontOf(entities, slot, foe));
    });
    if (attack.weapon == Weapon::Swing)
        std::erase_if(foes, [&](int foe) { return !isInSight(world.land(), entities, slot, hull, foe); });
    std::stable_sort(foes.begin(), foes.end(), [&](int a, int b) { return gapOf(a) < gapOf(b); });
    if (seat == kNoSeat && takesAim && foes.empty())
        return;
    if (seat == kNoSeat && takesAim && !entities.kindOf(slot).isSolid())
        entities.at(Column::Facing, slot) = bearingBetween(hull.feet, entities.vector(Column::X, foes.front()));

    fighter.reload = attack.ticks;
    fighter.swing = kSwingTicks;
    if (!attack.sound.empty())
        observer.sounded(attack.sound);
    if (attack.weapon == Weapon::Shot)
        return shoot(world, slot, attack, foes.empty() ? std::nullopt : std::optional(foes.front()), observer);
    for (const int foe : foes)
        strike(world, foe, {attack.damage, hull.feet}, seat, observer);
}

void Combat::shoot(World& world, int slot, const Attack& attack, std::optional<int> foe, Observer& observer)
{
    Entities& entities = world.entities();
    const auto middleOf = [&](int each) {
        Vec3 middle = basePointOf(entities, each);
        middle.y += statureOf(entities, each) / 2;
        return middle;
    };
    const Vec3 from = middleOf(slot);
    const int facing = foe ? bearingBetween(from, middleOf(*foe)) : entities.at(Column::Facing, slot);
    Vec3 velocity = stepToward(facing, attack.speed);
    if (foe) {
        const std::int64_t rise = (std::int64_t{middleOf(*foe).y} - from.y) * attack.speed
            / std::max<std::int64_t>(groundDistance(from, middleOf(*foe)), 1);
        velocity.y = static_cast<int>(std::clamp<std::int64_t>(rise, -attack.speed, attack.speed));
    }
    const std::optional<int> shot = entities.spawn(entities.kindNamed(attack.shot));
    if (!shot)
        return;
    entities.setVector(Column::X, *shot, from);
    entities.setVector(Column::FromX, *shot, from);
    entities.setVector(Column::Vx, *shot, velocity);
    entities.at(Column::Facing, *shot) = facing;
    observer.spawned(*shot);
    m_shots.push_back({*shot, entities.at(Column::Id, *shot), entities.at(Column::Id, slot),
                       entities.at(Column::Seat, slot), attack.damage, attack.reach / attack.speed + 1, velocity});
}

void Combat::strike(World& world, int slot, const Blow& blow, int seat, Observer& observer)
{
    const Entities& entities = world.entities();
    const bool isPlayer = entities.isPlayed(slot);
    if (isPlayer && world.flow().age() < world.touches().safeUntil(slot))
        return;
    world.events().fire(world, entities.at(Column::Thing, slot), slot, Trigger::Hit,
                        isPlayer ? entities.at(Column::Seat, slot) : seat);
    if (isPlayer)
        world.touches().hurt(world, slot, blow, observer);
    else
        wound(world, slot, blow, seat, observer);
}

bool Combat::land(World& world, const Shot& shot, const std::vector<int>& players, Observer& observer)
{
    const Entities& entities = world.entities();
    const Vec3 from = entities.vector(Column::FromX, shot.slot);
    const Vec3 to = entities.vector(Column::X, shot.slot);
    // Only its middle meets what is solid, so that it can skim the ground. It is looked at every tenth of a block.
    constexpr std::int64_t mostLooks = 64;
    const std::int64_t looks = std::min(groundDistance(from, to) / (kBlock / 10) + 1, mostLooks);
    Space space = world.space();
    std::optional<int> wall;
    for (std::int64_t look = 1; look <= looks && !wall; ++look) {
        const auto along = [&](Axis axis) {
            return from.*axis + static_cast<int>((std::int64_t{to.*axis} - from.*axis) * look / looks);
        };
        const Hull point{{along(&Vec3::x), along(&Vec3::y), along(&Vec3::z)}};
        const Block* block = space.blocksAround(point, shot.slot).blocking(point);
        if (block && !entities.holds(block->area.slot, shot.shooterId))
            wall = block->area.slot;
    }

    const Sweep around = sweepOf(entities, shot.slot);
    std::vector<int> foes = foesOf(world, shot.seat != kNoSeat, players, [&](int foe) {
        return foe == wall
            || (foe != shot.slot && sweepOf(entities, foe).overlaps(around) && timeOfContact(entities, shot.slot, foe));
    });
    // A shot may be wider than a door is thick.
    std::erase_if(foes, [&](int foe) {
        const auto isSeenFrom
            = [&](const Vec3& point) { return isInSight(world.land(), entities, shot.slot, {point}, foe); };
        return foe != wall && !isSeenFrom(from) && (wall || !isSeenFrom(to));
    });
    if (!foes.empty())
        strike(world, foes.front(), {shot.damage, Vec3{to.x - 8 * shot.velocity.x, 0, to.z - 8 * shot.velocity.z}},
               shot.seat, observer);
    return wall || !foes.empty();
}

} // namespace tsumiki::core
