#include "playtest/BlockPuzzle.h"

#include "core/physics/Nearness.h"
#include "core/rules/Things.h"
#include "playtest/BlockPushes.h"
#include "playtest/Gains.h"
#include "playtest/Guards.h"
#include "playtest/Tactics.h"

#include <algorithm>
#include <deque>
#include <queue>
#include <unordered_set>

namespace tsumiki::playtest {
namespace {

/// Where there are plates, and where blocks may only be lying about.
constexpr int kMostPushesToPlates = 2500;
constexpr int kMostPushesAtRandom = 400;
/// In cells, from a plate and from the player.
constexpr int kWidestPuzzle = 24;
/// For a block that has no way to a plate on level ground.
constexpr int kPushesFromCorner = 100;

std::pair<int, int> keyOf(core::Cell cell)
{
    return {cell.row, cell.column};
}

Digest digestOfCells(const std::vector<core::Cell>& cells)
{
    Digest digest = 0;
    for (const core::Cell cell : cells)
        digest = digestOf({static_cast<std::int64_t>(digest), cell.column, cell.row});
    return digest;
}

bool isWall(const core::World& world, core::Cell cell, int level)
{
    return !world.heights().bounds().contains(cell)
        || std::ranges::any_of(world.land().spansAt(cell), [level](const core::Span& span) {
               return span.top * core::kBlock > level + core::kBlock / 2
                   && span.bottom * core::kBlock < level + core::kBlock && !span.isRamp();
           });
}

using ThingPairs = std::set<std::pair<core::Subject, core::Subject>>;

/// The things of the present map whose distance from each other decides something, each pair both ways round.
ThingPairs measuredPairsIn(const core::World& world, const GoalAnalysis& goals)
{
    ThingPairs pairs;
    const auto addPairs = [&](const core::Expression& condition, core::Subject self) {
        const auto thingOf
            = [&](const core::Name& id) { return id == core::kSelfId ? self : core::thingWithId(world, id); };
        for (const core::Expression::Instruction& each : condition.code()) {
            if (each.op == core::Expression::Op::Distance && thingOf(each.thing) > 0 && thingOf(each.name) > 0)
                pairs.insert({{thingOf(each.thing), thingOf(each.name)}, {thingOf(each.name), thingOf(each.thing)}});
        }
    };
    const auto addEvents = [&](const core::Events& events, core::Subject self) {
        for (const core::Event& event : events) {
            for (const Guard& guard : guardsOf(event)) {
                if (goals.counters().follow(*guard.condition))
                    addPairs(*guard.condition, self);
            }
        }
    };
    const core::Blueprint& game = world.blueprint();
    for (const core::Events* events : {&game.events, &game.namedEvents, &world.map().events})
        addEvents(*events, core::kMapItself);
    for (core::Subject number = 1; const core::Thing* thing = core::placedThing(world, number); ++number) {
        addEvents(thing->events, number);
        if (const std::optional<int> kind = game.kindNamed(thing->kind))
            addEvents(game.kindEvents[*kind], number);
    }
    return pairs;
}

} // namespace

BlockPuzzle::BlockPuzzle(const Rollout& rollout, const Footpaths& paths) : m_rollout(rollout), m_paths(paths)
{
    const core::World& world = rollout.world();
    world.entities.forEach([&](int slot) {
        if (world.entities.kindOf(slot).isPushable && paths.beside(world, slot, core::kBlock))
            m_blocks.push_back(slot);
    });
    for (const auto& [one, other] : m_blocks.empty() ? ThingPairs() : measuredPairsIn(world, rollout.goals())) {
        const auto isOne = [&, thing = one](int slot) { return world.entities.at(core::Column::Thing, slot) == thing; };
        const auto block = std::ranges::find_if(m_blocks, isOne);
        const std::optional<core::Vec3> place = core::placeOf(world, other);
        if (block != m_blocks.end() && place)
            addPlate(*place, static_cast<int>(block - m_blocks.begin()));
    }
}

void BlockPuzzle::addPlate(const core::Vec3& place, int block)
{
    const core::Cell origin = m_paths.cellOf(place);
    Plate& plate = m_plates[keyOf(origin)];
    plate.blocks.push_back(block);
    if (!plate.pushes.try_emplace(keyOf(origin), 0).second)
        return;
    // Backward from the plate. A block comes from a cell that has room behind it for whoever pushes.
    const int level = std::max(place.y, m_rollout.entities().baseOf(m_blocks[block]));
    for (std::deque<core::Cell> open{origin}; !open.empty(); open.pop_front()) {
        const int pushes = plate.pushes[keyOf(open.front())] + 1;
        for (const core::Side side : core::kSides) {
            const core::Cell from = open.front() + core::stepTo(side);
            if (pushes <= kWidestPuzzle && !isWall(m_rollout.world(), from, level)
                && !isWall(m_rollout.world(), from + core::stepTo(side), level)
                && plate.pushes.try_emplace(keyOf(from), pushes).second)
                open.push_back(from);
        }
    }
}

BlockPuzzle::Cells BlockPuzzle::cellsOfBlocks(const Rollout& rollout) const
{
    Cells cells;
    std::ranges::transform(m_blocks, std::back_inserter(cells),
                           [&](int slot) { return m_paths.cellOf(rollout.entities().vector(core::Column::X, slot)); });
    return cells;
}

int BlockPuzzle::pushesLeft(const Cells& cells) const
{
    // Each plate in turn takes the nearest of its blocks that is still free.
    std::vector<bool> areTaken(cells.size());
    int sum = 0;
    for (const auto& [key, plate] : m_plates) {
        std::optional<std::pair<int, int>> nearest;
        for (const int block : plate.blocks) {
            const auto found = plate.pushes.find(keyOf(cells[block]));
            const std::pair candidate(found == plate.pushes.end() ? kPushesFromCorner : found->second, block);
            if (!areTaken[block])
                nearest = std::min(nearest.value_or(candidate), candidate);
        }
        if (nearest) {
            sum += nearest->first;
            areTaken[nearest->second] = true;
        }
    }
    return sum;
}

bool BlockPuzzle::hasBarePlate() const
{
    return pushesLeft(cellsOfBlocks(m_rollout)) > 0;
}

Digest BlockPuzzle::layout() const
{
    return digestOfCells(cellsOfBlocks(m_rollout));
}

bool BlockPuzzle::opensGround(const Footpaths& paths, const Cells& cells) const
{
    const Cells before = cellsOfBlocks(m_rollout);
    return paths.nearest([&](const Footpaths::Stand& stand) {
        const Footpaths::Stand* known = m_paths.at(stand.feet);
        return stand.parent >= 0 && (!known || known->isPastDrop()) && std::ranges::count(before, stand.cell) == 0
            && std::ranges::count(cells, stand.cell) == 0;
    });
}

std::optional<Rollout> BlockPuzzle::solved(std::int64_t& ticks) const
{
    /// A push that has yet to be made, with the moves that lead behind its block.
    struct Push {
        std::shared_ptr<const Rollout> from;
        Moves approach;
        int slot = 0;
        core::Cell way;
        int depth = 0;
    };
    std::deque<Push> pushes;
    std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> open;
    std::unordered_set<Digest> seen;
    const auto addPushes = [&](const Rollout& rollout, const Footpaths& paths, int depth) {
        const auto from = std::make_shared<const Rollout>(rollout);
        const Cells cells = cellsOfBlocks(rollout);
        const auto dropped = std::ranges::count_if(
            m_blocks, [&](int slot) { return rollout.entities().baseOf(slot) < m_rollout.entities().baseOf(slot); });
        for (std::size_t block = 0; block < cells.size(); ++block) {
            const int slot = m_blocks[block];
            const core::Vec3 base = core::basePointOf(rollout.entities(), slot);
            for (const core::Side side : core::kSides) {
                const core::Cell way = core::stepTo(side);
                const Footpaths::Stand* behind
                    = paths.at({base.x - way.column * core::kBlock, base.y, base.z - way.row * core::kBlock});
                Cells next = cells;
                next[block] = next[block] + way;
                const auto layout = static_cast<std::int64_t>(digestOfCells(next));
                if (!behind || !rollout.entities().holds(slot, m_rollout.entities().at(core::Column::Id, slot))
                    || isWall(rollout.world(), next[block], base.y)
                    || !seen.insert(digestOf({layout, cells[block].column, cells[block].row})).second)
                    continue;
                const int promise = 3 * pushesLeft(next) - (m_plates.empty() ? 20 * static_cast<int>(dropped) : 0);
                open.emplace(depth + promise, static_cast<int>(pushes.size()));
                pushes.push_back({from, paths.movesTo(*behind), slot, way, depth + 1});
            }
        }
    };

    const bool aimsAtPlates = hasBarePlate();
    addPushes(m_rollout, m_paths, 0);
    for (int left = aimsAtPlates ? kMostPushesToPlates : kMostPushesAtRandom; left > 0 && !open.empty(); --left) {
        const Push push = std::move(pushes[open.top().second]);
        open.pop();
        Rollout rollout = *push.from;
        const auto isMade = [&](const Move& move) { return make(rollout, move) != Outcome::Stopped; };
        const bool goesOn = std::ranges::all_of(push.approach, isMade) && shove(rollout, push.slot, push.way);
        if (isWon(rollout.world()))
            return rollout;
        if (!goesOn || hasDied(m_rollout.world(), rollout.world()))
            continue;
        const Footpaths paths(rollout, {}, kWidestPuzzle * Footpaths::kCellCost);
        ticks += paths.effort();
        const Cells cells = cellsOfBlocks(rollout);
        if ((aimsAtPlates && pushesLeft(cells) == 0) || opensGround(paths, cells))
            return rollout;
        addPushes(rollout, paths, push.depth);
    }
    return std::nullopt;
}

} // namespace tsumiki::playtest
