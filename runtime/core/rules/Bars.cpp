#include "core/rules/Bars.h"

#include "core/base/Bearings.h"
#include "core/rules/MatchScope.h"
#include "core/rules/Stats.h"
#include "core/rules/Things.h"

#include <algorithm>

namespace tsumiki::core {
namespace {

constexpr int kBossBarReach = 10 * kBlock;

} // namespace

const action::Bar* barOf(const Blueprint& game, const Run& run)
{
    const Step* step = lastStepOf(game, run);
    return step ? actionIf<action::Bar>(step->action) : nullptr;
}

bool changeBars(World& world, const Run& run, const action::Bar& bar)
{
    std::vector<Run>& bars = world.hud.bars;
    auto place = std::find_if(bars.begin(), bars.end(), [&](const Run& each) {
        const action::Bar* shown = barOf(world.blueprint(), each);
        return shown && shown->name == bar.name;
    });
    if (place != bars.end())
        place = bars.erase(place);
    if (!bar.value)
        return true;
    if (bars.size() == kMaxBars)
        return false;
    // Only what a saved game keeps of it.
    bars.insert(place,
                {.listener = {.subject = run.listener.subject, .place = run.frame.event},
                 .frame = {.event = run.frame.event, .next = run.frame.next, .parameters = run.frame.parameters},
                 .home = run.home,
                 .seat = run.seat,
                 .map = run.map});
    return true;
}

std::vector<BarReading> barReadingsOf(const World& world)
{
    std::vector<BarReading> readings;
    for (const Run& run : world.hud.bars) {
        const action::Bar* bar = barOf(world.blueprint(), run);
        if (!bar || !bar->value)
            continue;
        Random random = world.random;
        const MatchScope scope(world, Viewpoint::of(run), random);
        if (const int max = bar->max.numberIn(scope); max > 0)
            readings.push_back(
                {.label = filledIn({.text = bar->label}, scope, lastStepOf(world.blueprint(), run)->braced).text,
                 .value = std::clamp(bar->value->numberIn(scope), 0, max),
                 .max = max,
                 .colour = bar->colour});
    }
    return readings;
}

std::optional<BarReading> bossReadingOf(const World& world, int seat)
{
    const std::map<int, Words>& bosses = world.blueprint().hud.bosses;
    const Entities& entities = world.entities;
    const std::optional<int> player = bosses.empty() ? std::nullopt : playerOf(entities, seat);
    if (!player)
        return std::nullopt;
    std::optional<BarReading> nearest;
    std::int64_t leastDistance = 0;
    entities.forEach([&](int slot) {
        const auto boss = bosses.find(entities.at(Column::Kind, slot));
        if (boss == bosses.end() || entities.isPlayed(slot))
            return;
        const BarReading reading{boss->second, healthOf(world, slot), maxHealthOf(world, slot)};
        const std::int64_t distance
            = groundDistance(entities.vector(Column::X, *player), entities.vector(Column::X, slot));
        const bool isInFight = distance <= kBossBarReach || reading.value < reading.max;
        if (reading.max > 0 && isInFight && (!nearest || distance < leastDistance)) {
            nearest = reading;
            leastDistance = distance;
        }
    });
    return nearest;
}

} // namespace tsumiki::core
