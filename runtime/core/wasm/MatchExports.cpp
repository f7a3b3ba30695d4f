#include "core/match/WorldBytes.h"
#include "core/physics/Hits.h"
#include "core/rules/Things.h"
#include "core/tick/Tick.h"
#include "core/wasm/Interface.h"

#include <cmath>

namespace tsumiki::core::wasm {

namespace {

std::shared_ptr<const Blueprint> blueprint;
std::optional<World> recalled;
SavedGame resumed;

/// Only the maps that a world is on stay in the module's memory.
std::shared_ptr<const Map> mapInUse(int index)
{
    static std::vector<std::weak_ptr<const Map>> known(blueprint->mapNames.size());
    std::shared_ptr<const Map> map = known[index].lock();
    if (!map) {
        fetchMap(index);
        known[index] = map = std::make_shared<const Map>(unpackMap(bytes));
    }
    return map;
}

/// The one in the reserved bytes, to be drawn in place of `world`.
World passedWorld()
{
    // Reading may fetch a map, which needs the reserved bytes for itself.
    const Bytes written = std::exchange(bytes, {});
    std::optional<World> read = worldFrom(blueprint, written);
    if (!read)
        std::abort();
    read->ground.succeed(world->ground);
    read->restingMaps = world->restingMaps;
    read->origin = world->origin;
    return std::move(*read);
}

} // namespace

/// Of the blueprint in the reserved bytes.
EXPORT void createWorld(std::uint32_t seed, bool isWarmUp)
{
    Blueprint game;
    Reader(bytes).read(game);
    game.map = mapInUse;
    blueprint = std::make_shared<const Blueprint>(std::move(game));
    live = std::make_unique<World>(blueprint,
                                   MatchSetup{.seed = seed, .hasCountdown = !isWarmUp, .runsEvents = !isWarmUp});
    world = live.get();
}
EXPORT bool isSelfContained()
{
    return blueprint->isSelfContained();
}

/// The stacked texts are one fact of the saved game that the first round goes on from.
EXPORT void addFact()
{
    resumed.push_back(takeTexts());
}

// Each of these gives a `Cue`.
EXPORT int beginRound()
{
    return static_cast<int>(core::beginRound(*world, observer(), std::exchange(resumed, {})));
}
EXPORT int beginTick()
{
    return static_cast<int>(core::beginTick(*world, observer()));
}
EXPORT int proceed(int cue)
{
    return static_cast<int>(core::proceed(*world, static_cast<Cue>(cue), observer()));
}

EXPORT const int* flow()
{
    const MatchFlow& match = world->flow;
    return list({static_cast<int>(match.phase()), match.tick(), match.step(), match.round(), match.waitLeft(),
                 match.winner(), match.wins(0), match.wins(1)});
}

EXPORT int phase()
{
    return static_cast<int>(world->flow.phase());
}
EXPORT int roundTick()
{
    return world->flow.tick();
}
EXPORT int matchStep()
{
    return world->flow.step();
}
EXPORT void endRound(int winner)
{
    world->flow.endRound(winner);
}
EXPORT void endMatch(int winner)
{
    world->flow.endMatch(winner);
}
EXPORT int randomBelow(int count)
{
    return world->random.below(count);
}
EXPORT double randomFraction()
{
    return world->random.next() / 4294967296.0;
}

/// The score, or else the lives. NaN in a game that does not count it.
EXPORT double tally(bool isScore)
{
    const std::optional<std::int64_t> count = world->variables.find(isScore ? kScore : kLives);
    return count ? static_cast<double>(*count) : std::nan("");
}
/// It ends no match, even with no lives left. A script does that by itself.
EXPORT void setTally(bool isScore, double count)
{
    world->variables.set(isScore ? kScore : kLives, static_cast<std::int64_t>(count));
}
EXPORT int firstLives()
{
    return blueprint->meta.lives;
}

/// With the script layer's part as the passed text.
EXPORT std::uint64_t hash()
{
    return core::hashOf(*world, passedText());
}

// Going back

/// The address and the length of its bytes.
EXPORT const int* writeWorld()
{
    bytes = core::bytesOf(*world);
    return list({addressOf(bytes.data()), static_cast<int>(bytes.size())});
}
/// Plays on from the world in the reserved bytes. The rows that `entityRows` gave are gone.
EXPORT void restoreWorld()
{
    *live = passedWorld();
}
/// Shows the world in the reserved bytes, and leaves the live one as it is.
EXPORT void recallWorld()
{
    world = &recalled.emplace(passedWorld());
}
EXPORT void endRecall()
{
    if (world != live.get())
        live->ground.succeed(world->ground);
    world = live.get();
    recalled.reset();
}
EXPORT int liveStep()
{
    return live->flow.step();
}

// Entities

/// Of the passed text.
EXPORT int kindNamed()
{
    return world->entities.kindNamed(passedText());
}
EXPORT int kindCount()
{
    return static_cast<int>(world->entities.kinds().size());
}
EXPORT const int* kindName(int kind)
{
    return listOfAll(world->entities.kinds()[kind].name);
}
EXPORT int bodyOfKind(int kind)
{
    return static_cast<int>(world->entities.kinds()[kind].body);
}

/// The address of the first slot's row.
EXPORT int entityRows()
{
    return addressOf(live->entities.pinRows());
}
EXPORT int heightOf(int slot)
{
    return world->entities.heightOf(slot);
}
EXPORT int spawn(int kind)
{
    return world->entities.spawn(kind).value_or(-1);
}
EXPORT void removeEntity(int slot)
{
    Observer nobody;
    core::removeEntity(*world, slot, nobody);
}
EXPORT void restIfHeavy(int slot)
{
    core::restIfHeavy(*world, slot);
}

EXPORT const int* rowInSlot(int slot)
{
    return listOfAll(world->entities.row(slot));
}
/// Empty where no entity has that id.
EXPORT const int* rowWithId(int id)
{
    const Entities& entities = world->entities;
    std::optional<int> found;
    entities.forEach([&](int slot) { found = entities.at(Column::Id, slot) == id ? slot : found; });
    return found ? rowInSlot(*found) : list({});
}
/// Each entity's row and then its height, oldest first.
EXPORT const int* allRows()
{
    const Entities& entities = world->entities;
    values.assign(1, 0);
    for (const int slot : entities.slotsByAge()) {
        values.insert(values.end(), entities.row(slot).begin(), entities.row(slot).end());
        values.push_back(entities.heightOf(slot));
    }
    values[0] = static_cast<int>(values.size()) - 1;
    return values.data();
}

/// Slots in pairs, or null when there are too many.
EXPORT const int* hits(int kindA, int kindB)
{
    const auto found = findHits(world->entities, kindA, kindB);
    if (!found)
        return nullptr;
    values.assign(1, static_cast<int>(2 * found->size()));
    for (const Hit& hit : *found)
        values.insert(values.end(), {hit.slotA, hit.slotB});
    return values.data();
}

} // namespace tsumiki::core::wasm
