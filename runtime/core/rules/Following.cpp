#include "core/rules/Following.h"

#include "core/base/Bearings.h"
#include "core/physics/Nearness.h"
#include "core/rules/Respawning.h"
#include "core/rules/Stats.h"
#include "core/rules/Things.h"
#include "core/rules/Walking.h"

namespace tsumiki::core {
namespace {

constexpr int kGapInLine = 1100;
constexpr int kTrailSpacing = 250;
/// It catches up at once with a player who is further than this past its place in the line.
constexpr int kFarthestBehind = 12 * kBlock;
constexpr int kMostTicksStuck = kTicksPerSecond;
/// Only in a hole is anything this low.
constexpr int kLevelOfFall = -3 * kBlock;

std::int64_t distanceBetween(const Vec3& a, const Vec3& b)
{
    return groundDistance(a, b) + std::abs(std::int64_t{a.y} - b.y);
}

std::int64_t lastMoveOf(const Entities& entities, int slot)
{
    return distanceBetween(entities.vector(Column::FromX, slot), entities.vector(Column::X, slot));
}

bool hasFooting(const Entities& entities, int slot)
{
    return entities.kindOf(slot).body != Body::Walker || entities.at(Column::Grounded, slot) != 0;
}

/// One companion and its player, for one tick.
class Follower {
public:
    Follower(World& world, Companion& companion, int slot, int player)
        : m_world(world), m_entities(world.entities), m_companion(companion), m_slot(slot), m_player(player)
    {
    }

    /// `gap` is how far behind the player its place is.
    void steer(int gap)
    {
        const Vec3 player = basePointOf(m_entities, m_player);
        const Vec3 before = std::exchange(m_companion.playerPlace, player);
        const bool wasPut = distanceBetween(before, player) > lastMoveOf(m_entities, m_player) + 2 * kBlock;
        if (hasFooting(m_entities, m_player) || wasPut)
            m_companion.playerFooting = player;
        if (m_world.walks.has(m_entities, m_slot)) {
            m_companion.isWaiting = true;
            return;
        }
        if (m_companion.isWaiting && player == before)
            return;
        if (std::exchange(m_companion.isWaiting, false))
            findTrail();
        keepTrail();

        const std::int64_t behind = trailLength() - gap;
        if (wasPut || behind > kFarthestBehind || isLost())
            catchUp(m_world, m_companion);
        else if (sharesLift() || (behind <= 0 && !isInAir()))
            stand();
        else
            goOn(behind);
    }

    /// For when it has not seen the way that the player took.
    void findTrail()
    {
        m_companion.trail.clear();
        if (distanceBetween(base(), m_companion.playerPlace) > kFarthestBehind)
            return;
        for (const Waypoint& waypoint : pathTo(m_world, m_slot, m_companion.playerFooting, m_player).waypoints)
            m_companion.trail.push_back(waypoint.place);
    }

private:
    Vec3 base() const { return basePointOf(m_entities, m_slot); }
    bool isWalker() const { return m_entities.kindOf(m_slot).body == Body::Walker; }
    int lift() const { return m_entities.at(Column::Carrier, m_player); }
    bool sharesLift() const { return lift() != 0 && lift() == m_entities.at(Column::Carrier, m_slot); }

    /// A ghost is, for as long as it is between two levels.
    bool isInAir() const
    {
        const std::vector<Vec3>& trail = m_companion.trail;
        return isWalker() ? !hasFooting(m_entities, m_slot)
                          : !trail.empty() && std::abs(trail.front().y - base().y) > kStepHeight;
    }

    bool isLost() const
    {
        // A lift does not wait for it.
        const bool isLeftBehind = isWalker() && lift() != 0 && !sharesLift() && hasFooting(m_entities, m_player)
            && distanceBetween(base(), m_companion.playerPlace) > 2 * kBlock;
        return isLeftBehind || m_companion.ticksStuck > kMostTicksStuck || (isWalker() && base().y < kLevelOfFall);
    }

    void keepTrail()
    {
        std::vector<Vec3>& trail = m_companion.trail;
        const Vec3& footing = m_companion.playerFooting;
        if (distanceBetween(trail.empty() ? base() : trail.back(), footing) >= kTrailSpacing)
            trail.push_back(footing);
        // From the last that it is at, so that it cuts short a way which has come back to it.
        const auto isReached = [&](const Vec3& place) {
            return groundDistance(base(), place) < kTrailSpacing && std::abs(base().y - place.y) <= kStepHeight;
        };
        trail.erase(trail.begin(), std::find_if(trail.rbegin(), trail.rend(), isReached).base());
        if (sharesLift())
            trail.clear();
    }

    std::int64_t trailLength() const
    {
        std::int64_t length = 0;
        Vec3 from = base();
        for (const Vec3& place : m_companion.trail)
            length += distanceBetween(std::exchange(from, place), place);
        return length + groundDistance(from, m_companion.playerFooting);
    }

    void stand()
    {
        halt(m_entities, m_slot);
        m_companion.ticksStuck = 0;
    }

    void goOn(std::int64_t behind)
    {
        const std::vector<Vec3>& trail = m_companion.trail;
        const Vec3 next = trail.empty() ? m_companion.playerFooting : trail.front();
        const PresentKind present(m_world, m_player);
        const Kind& leader = present.get();
        const std::int64_t fastest = std::max<std::int64_t>(
            std::int64_t{leader.speed} * std::max(leader.feel.run, 100) / 80, m_entities.kindOf(m_slot).speed);
        // Rounding leaves a little, which is not worth a step of its own.
        constexpr std::int64_t slowest = 20;
        const Vec3 from = m_entities.vector(Column::FromX, m_slot);
        const bool hasMoved
            = (isWalker() ? groundDistance(from, base()) : lastMoveOf(m_entities, m_slot)) >= slowest / 2;
        m_companion.ticksStuck = hasMoved ? 0 : m_companion.ticksStuck + 1;

        const std::int64_t speed
            = std::clamp<std::int64_t>(isInAir() ? fastest : std::min(behind, fastest), slowest, kMaxSpeed);
        headFor(m_entities, m_slot, next, static_cast<int>(speed));
        if (isWalker() && !isInAir() && mustJump(next)) {
            constexpr int clearance = kBlock / 2;
            const int height = std::clamp(next.y - base().y + clearance, kBlock + clearance / 2, kFarthestBehind);
            m_entities.at(Column::Vy, m_slot) = launchSpeed(m_entities.kindOf(m_slot), height);
        }
    }

    /// Whether the player has jumped to `next`, up a ledge or over a gap, and that is now in the way.
    bool mustJump(const Vec3& next) const
    {
        const Hull hull = hullOf(m_entities, m_slot);
        const bool isUp = next.y > hull.feet.y + kStepHeight;
        const bool isFar = groundDistance(hull.feet, next) > kBlock;
        if (!isUp && !isFar)
            return false;
        const Vec3 step = stepToward(bearingBetween(hull.feet, next), kTrailSpacing);
        Space space = m_world.space();
        return !walkedStraight(hull, m_slot, {hull.feet.x + step.x, 0, hull.feet.z + step.z}, space, m_world.field)
            && (next.y >= hull.feet.y - kStepHeight || groundDistance(hull.feet, next) > 5 * kBlock / 2);
    }

    World& m_world;
    Entities& m_entities;
    Companion& m_companion;
    int m_slot;
    int m_player;
};

/// The slot of the player, or of the companion before it in the line.
int slotAheadOf(const World& world, const Companion& companion, int player)
{
    int ahead = player;
    for (const Companion& other : world.companions.all) {
        if (&other == &companion)
            break;
        if (other.seat == companion.seat && !other.isWaiting)
            ahead = slotOf(world, other.thing).value_or(ahead);
    }
    return ahead;
}

} // namespace

void beginFollowing(World& world, Subject thing, int seat)
{
    const std::optional<int> player = playerOf(world.entities, seat);
    if (!player || world.companions.has(thing))
        return;
    const Vec3 place = basePointOf(world.entities, *player);
    Companion& companion = world.companions.all.emplace_back(Companion{thing, seat, place, place});
    if (const std::optional<int> slot = slotOf(world, thing)) {
        notePassable(world, *slot);
        Follower(world, companion, *slot, *player).findTrail();
    }
}

void endFollowing(World& world, Subject thing)
{
    std::vector<Companion>& all = world.companions.all;
    const auto found = std::find_if(all.begin(), all.end(), [&](const Companion& each) { return each.thing == thing; });
    if (found == all.end())
        return;
    const Vec3 footing = found->playerFooting;
    all.erase(found);
    const std::optional<int> slot = slotOf(world, thing);
    if (!slot || world.walks.has(world.entities, *slot))
        return;
    if (isOverPit(world, *slot))
        bring(world, *slot, footing, kMapItself);
    halt(world.entities, *slot);
    notePassable(world, *slot);
    rememberPlace(world, *slot, basePointOf(world.entities, *slot));
    rememberFacing(world, *slot);
}

void catchUp(World& world, Companion& companion)
{
    Entities& entities = world.entities;
    const std::optional<int> slot = slotOf(world, companion.thing);
    const std::optional<int> player = playerOf(entities, companion.seat);
    if (!slot || !player)
        return;
    notePassable(world, *slot);
    const Vec3 place = basePointOf(entities, *player);
    const int ahead = slotAheadOf(world, companion, *player);
    const bool isPlayerAloft = place != companion.playerFooting;
    entities.at(Column::Facing, *slot) = entities.at(Column::Facing, *player);
    bring(world, *slot, isPlayerAloft ? companion.playerFooting : placeBeside(world, *slot, ahead, kFullTurn / 2),
          kMapItself);
    world.contacts.noteArrival(entities.at(Column::Id, *player), companion.thing);
    companion = {companion.thing, companion.seat, place, companion.playerFooting};
    if (!isPlayerAloft && ahead != *player)
        companion.trail.push_back(basePointOf(entities, ahead));
}

void steerCompanions(World& world)
{
    std::vector<Companion>& all = world.companions.all;
    std::erase_if(all, [&](const Companion& each) { return isRemoved(world, each.thing); });
    std::array<int, kMaxSeats> gaps{};
    for (Companion& companion : all) {
        const std::optional<int> slot = slotOf(world, companion.thing);
        const std::optional<int> player = playerOf(world.entities, companion.seat);
        if (!slot || !player) {
            if (slot)
                halt(world.entities, *slot);
            continue;
        }
        // It has just been shown again, where it was hidden.
        if (world.entities.at(Column::Passable, *slot) == 0) {
            companion.playerFooting = basePointOf(world.entities, *player);
            catchUp(world, companion);
        }
        Follower(world, companion, *slot, *player).steer(gaps[companion.seat] += kGapInLine);
    }
}

} // namespace tsumiki::core
