#include "playtest/Visits.h"

#include "core/actions/Trading.h"
#include "core/base/Bearings.h"
#include "core/rules/Things.h"
#include "core/rules/Walking.h"
#include "playtest/Surroundings.h"
#include "playtest/Tactics.h"

#include <algorithm>

namespace tsumiki::playtest {
namespace {

constexpr int kTicksAMinute = 60 * core::kTicksPerSecond;
constexpr int kLongestTimer = 120 * kTicksAMinute;
constexpr std::size_t kMostThingsToVisit = 8;

/// The keys give only eight ways, so it goes a block at a time to keep to the line.
Outcome walkLeg(Rollout& rollout, const core::Vec3& to)
{
    const core::Vec3 from = rollout.feet();
    const std::int64_t pieces = core::groundDistance(from, to) / core::kBlock + 1;
    for (std::int64_t piece = 1; piece <= pieces; ++piece) {
        const auto along = [&](int a, int b) { return static_cast<int>(a + (b - a) * piece / pieces); };
        const core::Vec3 goal{along(from.x, to.x), to.y, along(from.z, to.z)};
        Outcome outcome = make(rollout, {.sort = Move::Sort::Walk, .goal = goal});
        if (outcome == Outcome::Blocked && make(rollout, {.sort = Move::Sort::Hop, .goal = goal}) != Outcome::Stopped)
            outcome = make(rollout, {.sort = Move::Sort::Walk, .goal = goal});
        if (outcome == Outcome::Blocked || outcome == Outcome::Stopped)
            return outcome;
    }
    return Outcome::Done;
}

/// By the way that an event would send it, to `place` or to beside the `thing` there. Returns whether it got there.
bool findWayTo(Rollout& rollout, const core::Vec3& place, std::optional<int> thing = {})
{
    constexpr int plans = 3;
    Outcome outcome = Outcome::Blocked;
    for (int plan = 0; plan < plans && outcome == Outcome::Blocked; ++plan) {
        core::World world = rollout.world();
        const core::Path path = core::pathTo(world, rollout.slot(), place, thing);
        if (!path.isFound)
            return false;
        outcome = Outcome::Done;
        for (auto next = path.waypoints.begin(); next != path.waypoints.end() && outcome == Outcome::Done; ++next)
            outcome = walkLeg(rollout, next->place);
    }
    return outcome == Outcome::Done;
}

/// The nearest few of the things that may open a way, or have not been reached, and that pass `isWanted`.
template<typename Test> void visitThings(const Rollout& origin, Test isWanted)
{
    const core::Entities& entities = origin.entities();
    std::vector<std::pair<std::int64_t, int>> things;
    entities.forEach([&](int slot) {
        const Role& role = origin.roleOf(slot);
        if (!entities.isPlayed(slot) && (role.hasConsequences || role.leadsOn || !origin.isReached(slot))
            && isWanted(slot))
            things.emplace_back(core::groundDistance(origin.feet(), entities.vector(core::Column::X, slot)), slot);
    });
    std::ranges::sort(things);
    things.resize(std::min(things.size(), kMostThingsToVisit));
    for (const auto& [distance, slot] : things) {
        Rollout rollout = origin;
        const int id = entities.at(core::Column::Id, slot);
        if (!findWayTo(rollout, entities.vector(core::Column::X, slot), slot) || !rollout.entities().holds(slot, id))
            continue;
        const bool fights = origin.roleOf(slot).isStruck && origin.kind().attack.weapon != core::Weapon::None;
        make(rollout,
             {.sort = fights ? Move::Sort::Fight : Move::Sort::Approach,
              .goal = rollout.entities().vector(core::Column::X, slot)});
    }
}

/// Of the events that wait, and of those that come round on the present map.
int longestTimerIn(const core::World& world)
{
    int longest = 0;
    for (const core::Run& run : world.events.runs)
        longest = std::max(longest, run.waitLeft);
    const auto noteAll = [&](const core::Events& events) {
        for (const core::Event& event : events) {
            if (const auto* every = std::get_if<core::trigger::Every>(&event.trigger))
                longest = std::max(longest, every->ticks);
        }
    };
    noteAll(world.blueprint().events);
    noteAll(world.map().events);
    std::ranges::for_each(world.blueprint().kindEvents, noteAll);
    std::ranges::for_each(world.map().things, noteAll, &core::Thing::events);
    return std::min(longest, kLongestTimer);
}

/// It changes for as long as some clock counts through values that matter.
std::int64_t clocksIn(const Rollout& rollout)
{
    std::int64_t sum = 0;
    for (const Counter& counter : rollout.goals().counters().all())
        sum += counter.isClock ? counter.keyOf(rollout.world().variables.valueOf(counter.name)) : 0;
    return sum;
}

/// A survey passes by a shop that has nothing worth buying.
void enterShopsAtHand(const Rollout& origin)
{
    const core::World& world = origin.world();
    const auto mayOpenShop = [](const core::Event& event) {
        return std::ranges::any_of(event.steps, [](const core::Step& step) {
            return core::actionIf<core::action::Shop>(step.action) || !core::influenceOf(step.action).runs.empty();
        });
    };
    for (const int slot : Surroundings(origin).thingsWithin(core::kBlock)) {
        const core::Thing* thing = core::placedThing(world, world.entities.at(core::Column::Thing, slot));
        const std::optional<int> kind = thing ? world.blueprint().kindNamed(thing->kind) : std::nullopt;
        if (!thing || origin.roleOf(slot).hasConsequences
            || !(std::ranges::any_of(thing->events, mayOpenShop)
                 || (kind && std::ranges::any_of(world.blueprint().kindEvents[*kind], mayOpenShop))))
            continue;
        Rollout rollout = origin;
        make(rollout, {.sort = Move::Sort::Approach, .goal = world.entities.vector(core::Column::X, slot)});
    }
}

} // namespace

void crossClearing(const Rollout& origin)
{
    std::vector<core::Vec3> left;
    for (const auto& [place, feet] : origin.clearing()->rims)
        left.push_back(feet);
    // From each to the next, for as long as nothing comes of it.
    for (Rollout walker = origin; !left.empty();) {
        const auto nearest = std::ranges::min_element(
            left, {}, [&](const core::Vec3& rim) { return core::groundDistance(walker.feet(), rim); });
        const core::Vec3 rim = *nearest;
        left.erase(nearest);
        if (!walker.wants(rim))
            continue;
        if (Rollout next = walker; findWayTo(next, rim) && next.progress().whole == origin.progress().whole)
            walker = std::move(next);
    }
    const core::Entities& entities = origin.entities();
    visitThings(origin, [&](int slot) {
        const int number = entities.at(core::Column::Thing, slot);
        const std::vector<core::Thing>& things = origin.world().map().things;
        const core::Vec3 place = entities.vector(core::Column::X, slot);
        return number <= 0 || number > std::ssize(things) || things[number - 1].spot.x != place.x
            || things[number - 1].spot.z != place.z;
    });
}

void raceToThings(const Rollout& origin)
{
    visitThings(origin, [&](int slot) { return origin.roleOf(slot).hasConsequences || origin.roleOf(slot).leadsOn; });
}

void waitOutTimers(const Rollout& origin)
{
    constexpr int shortest = 10 * core::kTicksPerSecond;
    constexpr int leastForClocks = 5 * kTicksAMinute;
    const int timer = longestTimerIn(origin.world());
    const bool hasClock = origin.goals().hasClock();
    const int least = std::max(timer + core::kTicksPerSecond, hasClock ? leastForClocks : 0);
    if (timer < shortest && !hasClock)
        return;
    Rollout rollout = origin;
    const std::int64_t first = clocksIn(rollout);
    std::int64_t clocks = first;
    bool hasTurned = false;
    for (int tick = 1; tick <= kLongestTimer && rollout.progress().gist == origin.progress().gist && rollout.act({});
         ++tick) {
        if (hasClock && tick % kTicksAMinute != 0)
            continue;
        const std::int64_t before = std::exchange(clocks, clocksIn(rollout));
        hasTurned = hasTurned || (before != first && (clocks > before) != (before > first));
        // One that has turned back goes round and round.
        if (tick >= least && (clocks == before || hasTurned))
            break;
    }
}

void wasteItems(const Rollout& origin, bool usesThem)
{
    const core::World& world = origin.world();
    const core::action::Shop* shop = core::openShop(world);
    if (!shop && !origin.canGoOn())
        return;
    const auto isWorthKeeping = [&](const core::Item& item) {
        return item.price && world.variables[item.name] > 0 && origin.goals().counters().placeOf(item.name);
    };
    if (!shop && std::ranges::any_of(world.blueprint().items, isWorthKeeping))
        enterShopsAtHand(origin);
    const auto attempt = [&](Gesture::Handling handling, int item, std::int64_t count) {
        Rollout rollout = origin;
        rollout.setAside();
        // A shop does not close at once.
        for (int tick = 0; shop && tick <= core::kTicksPerSecond; ++tick)
            rollout.tick({});
        rollout.act({.talks = shop != nullptr,
                     .handling = handling,
                     .item = item,
                     .count = static_cast<int>(std::min<std::int64_t>(count, core::kMaxCoordinate))});
    };
    for (int index = 0; index < std::ssize(world.blueprint().items); ++index) {
        const core::Item& item = world.blueprint().items[index];
        const std::int64_t held = world.variables[item.name];
        if (usesThem && !shop && held > 0 && item.use)
            attempt(Gesture::Handling::Use, index, 1);
        if (!shop || !item.price)
            continue;
        if (held > 0)
            attempt(Gesture::Handling::Sell, index, held);
        if (std::ranges::count(shop->items, item.name) > 0 && *item.price <= core::moneyInShop(world))
            attempt(Gesture::Handling::Buy, index, 1);
    }
}

} // namespace tsumiki::playtest
