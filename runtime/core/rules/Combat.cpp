#include "core/rules/Combat.h"

#include "core/base/Bearings.h"
#include "core/base/IntegerMath.h"
#include "core/physics/Hits.h"
#include "core/physics/Nearness.h"
#include "core/rules/Following.h"
#include "core/rules/Harm.h"
#include "core/rules/Stats.h"
#include "core/rules/Things.h"
#include "core/rules/Triggering.h"

namespace tsumiki::core {
namespace {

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
    const Entities& entities = world.entities;
    std::vector<int> foes;
    if (!isPlayers) {
        std::copy_if(players.begin(), players.end(), std::back_inserter(foes), isNear);
        return foes;
    }
    entities.forEach([&](int slot) {
        if (!entities.isPlayed(slot) && isNear(slot) && !isCompanion(world, slot)
            && (maxHealthOf(world, slot) > 0 || answers(world, entities.at(Column::Thing, slot), slot, trigger::Hit())))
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

void strike(World& world, int slot, const Blow& blow, int seat, Observer& observer)
{
    const Entities& entities = world.entities;
    const bool isPlayer = entities.isPlayed(slot);
    // Shots that were in the air when a scene began hit nobody.
    if (isInScene(world) || (isPlayer && isSafe(world, slot)))
        return;
    fire(world, entities.at(Column::Thing, slot), slot, trigger::Hit(),
         isPlayer ? entities.at(Column::Seat, slot) : seat);
    if (isPlayer)
        hurtPlayer(world, slot, blow, observer);
    else
        wound(world, slot, blow, seat, observer);
}

void shoot(World& world, int slot, const Attack& attack, std::optional<int> foe, Observer& observer)
{
    Entities& entities = world.entities;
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
    world.fights.shots.push_back({.slot = *shot,
                                  .id = entities.at(Column::Id, *shot),
                                  .shooterId = entities.at(Column::Id, slot),
                                  .seat = entities.at(Column::Seat, slot),
                                  .damage = damageOf(world, slot),
                                  .ticksLeft = attack.reach / attack.speed + 1,
                                  .velocity = velocity});
}

void tryAttack(World& world, int slot, const std::vector<int>& players, Observer& observer)
{
    Entities& entities = world.entities;
    const Attack attack = entities.kindOf(slot).attack;
    const int seat = entities.at(Column::Seat, slot);
    Fighter& fighter = world.fights.fighterIn(entities, slot);
    if (fighter.reload > 0 || fighter.flinch > 0 || (seat != kNoSeat && !holdsAttack(world.input.seat(seat))))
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
    const int damage = damageOf(world, slot);
    for (const int foe : foes)
        strike(world, foe, {damage, hull.feet}, seat, observer);
}

/// Returns whether it has met anything.
bool landShot(World& world, const Shot& shot, const std::vector<int>& players, Observer& observer)
{
    const Entities& entities = world.entities;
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

} // namespace

void fight(World& world, Observer& observer)
{
    Entities& entities = world.entities;
    std::erase_if(world.fights.fighters, [&](const auto& each) { return !entities.holds(each.first, each.second.id); });
    for (auto& [slot, fighter] : world.fights.fighters) {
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

    if (!world.blueprint().hasWeapons())
        return;
    std::vector<std::pair<int, int>> armed;
    entities.forEach([&](int slot) {
        if (entities.kindOf(slot).attack.weapon != Weapon::None && !isCompanion(world, slot))
            armed.emplace_back(slot, entities.at(Column::Id, slot));
    });
    const std::vector<int> players = entities.playedSlots();
    for (const auto& [slot, id] : armed) {
        if (entities.holds(slot, id))
            tryAttack(world, slot, players, observer);
    }
}

void landShots(World& world, Observer& observer)
{
    if (world.fights.shots.empty())
        return;
    Entities& entities = world.entities;
    const std::vector<int> players = entities.playedSlots();
    std::erase_if(world.fights.shots, [&](Shot& shot) {
        if (!entities.holds(shot.slot, shot.id))
            return true;
        entities.setVector(Column::Vx, shot.slot, shot.velocity);
        const bool isSpent = landShot(world, shot, players, observer) || --shot.ticksLeft < 0;
        if (isSpent)
            removeEntity(world, shot.slot, observer);
        return isSpent;
    });
}

} // namespace tsumiki::core
