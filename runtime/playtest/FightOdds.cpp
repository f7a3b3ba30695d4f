#include "playtest/FightOdds.h"

#include "core/base/Bearings.h"
#include "core/base/IntegerMath.h"
#include "playtest/ItemMoves.h"

#include <deque>

namespace tsumiki::playtest {
namespace {

constexpr int kBouts = 40;
/// After so many with no loss, the rest are not worth playing.
constexpr int kBoutsToBeSure = 10;
constexpr int kLongestBout = 60 * core::kTicksPerSecond;
// In ticks: a person reacts in 130 to 300 ms.
constexpr int kQuickestReaction = 4;
constexpr int kSlowestReaction = 9;
constexpr int kLongestHesitation = 3;

bool seemsToFace(const Rollout& fighter, const core::Vec3& foe)
{
    constexpr int widestTurn = 30;
    const int turn
        = core::bearingBetween(fighter.feet(), foe) - fighter.entities().at(core::Column::Facing, fighter.slot());
    return std::abs(core::wrap(turn + 180, core::kFullTurn) - 180) <= widestTurn;
}

void healIfLow(Rollout& fighter)
{
    if (2 * core::healthOf(fighter.world(), fighter.slot()) > core::maxHealthOf(fighter.world(), fighter.slot()))
        return;
    if (const std::vector<Gesture> ways = waysToUseItems(fighter, true); !ways.empty())
        fighter.act(ways.front());
}

bool survivesBout(Rollout fighter, int foe, core::Random& random)
{
    const core::World& world = fighter.world();
    const int id = world.entities.at(core::Column::Id, foe);
    const int map = world.mapIndex;
    const std::int64_t lives = world.variables[core::kLives];
    const auto hasLost = [&] {
        return world.variables[core::kLives] < lives || (world.flow.phase() == core::Phase::Over && !isWon(world));
    };
    const int reaction = kQuickestReaction + random.below(kSlowestReaction - kQuickestReaction + 1);
    std::deque<core::Vec3> seen(reaction, world.entities.vector(core::Column::X, foe));
    int hesitation = random.below(kLongestHesitation + 1);
    for (int tick = 0; tick < kLongestBout && fighter.canGoOn() && !hasLost() && world.mapIndex == map
         && world.entities.holds(foe, id);
         ++tick) {
        seen.push_back(world.entities.vector(core::Column::X, foe));
        seen.pop_front();
        // They expect it to have gone on as it was going.
        const core::Vec3 expected{seen[0].x + (seen[1].x - seen[0].x) * (reaction - 1), seen[0].y,
                                  seen[0].z + (seen[1].z - seen[0].z) * (reaction - 1)};
        const std::int64_t gap
            = core::groundDistance(fighter.feet(), expected) - world.entities.at(core::Column::Radius, foe);
        const bool isInReach = gap <= fighter.kind().attack.reach;
        hesitation -= isInReach ? 1 : 0;
        // Once they have begun, they keep at it.
        Gesture gesture{.attacks = hesitation < 0};
        if (!isInReach || !seemsToFace(fighter, expected))
            gesture.heading = headingToward(fighter.feet(), expected, fighter.kind().speed);
        if (!fighter.act(gesture) && fighter.canGoOn())
            healIfLow(fighter);
    }
    return !hasLost();
}

} // namespace

int oddsOfFight(core::World world, int foe, const GoalAnalysis& goals)
{
    // The run may have been careless on its way here.
    world.fights.seatWounds[0] = 0;
    core::Random random;
    std::int64_t ticks = 0;
    int survived = 0;
    for (int bout = 0; bout < kBouts; ++bout) {
        world.random = core::Random(random.next());
        const Rollout fighter(goals, world, ticks);
        if (fighter.kind().attack.weapon == core::Weapon::None || (bout == kBoutsToBeSure && survived == bout))
            return 100;
        survived += survivesBout(fighter, foe, random) ? 1 : 0;
    }
    return 100 * survived / kBouts;
}

} // namespace tsumiki::playtest
