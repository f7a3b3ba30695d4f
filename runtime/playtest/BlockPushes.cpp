#include "playtest/BlockPushes.h"

#include "core/physics/Nearness.h"
#include "core/rules/Walking.h"
#include "playtest/Surroundings.h"
#include "playtest/Tactics.h"

#include <algorithm>
#include <deque>

namespace tsumiki::playtest {
namespace {

constexpr int kFarthestBlock = 16 * core::kBlock;
constexpr int kMostPushesInASurvey = 2000;

/// Returns whether the rollout can still go on.
bool waitForBlocks(Rollout& rollout)
{
    while (!rollout.world().slides.bySlot.empty()) {
        if (!rollout.act({}))
            return false;
    }
    return rollout.canGoOn();
}

/// Returns whether it has got there.
bool walkTo(Rollout& rollout, const core::Vec3& place)
{
    // Most such places are in a wall, for which a search would go through the whole room.
    core::World world = rollout.world();
    const core::Hull there
        = core::hullOf(world.entities, rollout.slot()).at({place.x, place.y + core::kStepHeight, place.z});
    if (!world.heights().cellAt(place.x, place.z) || world.space().blocksAround(there, rollout.slot()).blocking(there))
        return false;
    const core::Path path = core::pathTo(world, rollout.slot(), place);
    return path.isFound && std::all_of(path.waypoints.begin(), path.waypoints.end(), [&](const core::Waypoint& next) {
               const Move move{.sort = next.needsJump ? Move::Sort::Hop : Move::Sort::Walk, .goal = next.place};
               return make(rollout, move) != Outcome::Stopped;
           });
}

/// A place so far from the side of the block in `slot` that faces away from `way`.
core::Vec3 behindBlock(const Rollout& rollout, int slot, core::Cell way, int gap)
{
    const core::Hull block = core::outlineOf(rollout.entities(), slot);
    const int distance = block.radius + gap;
    return {block.feet.x - way.column * distance, block.feet.y, block.feet.z - way.row * distance};
}

int runUpOf(const Rollout& rollout)
{
    return std::max(core::kBlock / 2, rollout.kind().radius);
}

/// Returns whether that has made a node.
bool pushBlock(Rollout& rollout, int slot, core::Cell way)
{
    if (!walkTo(rollout, behindBlock(rollout, slot, way, runUpOf(rollout))))
        return false;
    const int nodes = rollout.nodes();
    make(rollout, {.sort = Move::Sort::Walk, .goal = behindBlock(rollout, slot, way, 0), .runs = false});
    return rollout.nodes() > nodes;
}

std::vector<int> blocksNear(const Rollout& rollout)
{
    std::vector<int> slots = Surroundings(rollout).thingsWithin(kFarthestBlock);
    std::erase_if(slots, [&](int slot) { return !rollout.entities().kindOf(slot).isPushable; });
    return slots;
}

} // namespace

void tryPushes(const Rollout& origin)
{
    if (blocksNear(origin).empty())
        return;
    int pushes = 0;
    int newestGroup = origin.group();
    for (std::deque<Rollout> open{origin}; !open.empty() && pushes < kMostPushesInASurvey;) {
        Rollout from = std::move(open.front());
        open.pop_front();
        for (const int slot : waitForBlocks(from) ? blocksNear(from) : std::vector<int>()) {
            for (const core::Cell way : {core::Cell{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                Rollout rollout = from;
                ++pushes;
                if (!pushBlock(rollout, slot, way) || rollout.group() <= newestGroup)
                    continue;
                newestGroup = rollout.group();
                // A feat is followed up first.
                const bool isFeat = rollout.progress().achievements.count() > from.progress().achievements.count();
                open.insert(isFeat ? open.begin() : open.end(), std::move(rollout));
            }
        }
    }
}

bool shove(Rollout& rollout, int slot, core::Cell way)
{
    for (const int gap : {runUpOf(rollout), 0})
        make(rollout, {.sort = Move::Sort::Walk, .goal = behindBlock(rollout, slot, way, gap), .runs = false});
    // What it sets off takes effect a tick late.
    return waitForBlocks(rollout) && rollout.act({});
}

} // namespace tsumiki::playtest
