#include "core/rules/Doors.h"

#include "core/base/Bearings.h"
#include "core/physics/Nearness.h"
#include "core/rules/TerrainEdits.h"
#include "core/rules/Things.h"
#include "core/rules/Triggering.h"
#include "core/rules/Visitors.h"

namespace tsumiki::core {
namespace {

/// As it is remembered.
void openMap(World& world, int index, Observer& observer)
{
    openTerrain(world, index, observer);
    admitThings(world, observer);
    beginMapEvents(world);
}

bool hasYetToFadeIn(const World& world, const Run& run)
{
    for (int index = run.frame.next; const Step* step = stepOf(world.blueprint(), run, index); ++index) {
        if (const auto* fade = actionIf<action::Fade>(step->action); fade && fade->way == action::Fade::Way::In)
            return true;
    }
    return false;
}

} // namespace

bool loadMap(World& world, const Name& name, Observer& observer)
{
    const std::optional<int> index = world.blueprint().mapNamed(name);
    if (!index && !(name.empty() && world.blueprint().mapNames.empty()))
        return false;
    world.memory.forget(index.value_or(kNoMap));
    dropRuns(world);
    world.presentation.endDarkness();
    world.dialogue.dropThoseOfRuns();
    openMap(world, index.value_or(kNoMap), observer);
    return true;
}

bool enterMap(World& world, const Name& name, const Name& at, Observer& observer)
{
    const std::optional<int> index = world.blueprint().mapNamed(name);
    if (!index) {
        observer.failed(MatchError::NoSuchMap, name);
        return false;
    }
    std::map<int, Name> kindsBySeat;
    for (int seat = 0; seat < kMaxSeats; ++seat) {
        if (const std::optional<int> slot = ownPlayerOf(world.entities, seat))
            kindsBySeat[seat] = world.entities.kindOf(*slot).name;
    }
    rememberPushedThings(world);
    const std::vector<Traveller> companions = takeCompanions(world);
    openMap(world, *index, observer);

    const Subject door = thingWithId(world, at);
    const std::optional<Vec3> place = door == kMapItself ? std::nullopt : placeOf(world, door);
    for (const auto& [seat, kind] : kindsBySeat) {
        if (const std::optional<int> slot = admitPlayer(world, seat, kind, observer); slot && place) {
            world.entities.at(Column::Facing, *slot) = world.map().things[door - 1].facing;
            bring(world, *slot, *place, door);
        }
    }
    admitCompanions(world, companions, observer);
    world.presentation.fade = kFadeTicks;
    return true;
}

void fadeInIfLeftDark(World& world)
{
    const bool hasJustArrived = world.presentation.fade == kFadeTicks;
    if (!hasJustArrived || world.presentation.darkness.to == 0)
        return;
    bool isLeftBehind = false;
    for (const Run& run : world.events.runs) {
        if (!hasYetToFadeIn(world, run))
            continue;
        if (run.where == world.mapIndex)
            return;
        isLeftBehind = true;
    }
    if (isLeftBehind)
        world.presentation.endDarkness();
}

void rememberPushedThings(World& world)
{
    // One that has only settled stays the author's to move.
    constexpr int leastPush = kBlock / 20;
    const Entities& entities = world.entities;
    entities.forEach([&](int slot) {
        const Subject thing = entities.at(Column::Thing, slot);
        if (thing == 0 || entities.kindOf(slot).body != Body::Rigid || entities.isPlayed(slot))
            return;
        const Vec3 base = basePointOf(entities, slot);
        const Thing* placed = placedThing(world, thing);
        if (thingStateOf(world, thing).place
            || (placed && groundDistance(base, {placed->spot.x, 0, placed->spot.z}) >= leastPush))
            world.memory.edit(world.mapIndex, thing).place = base;
    });
}

void openTerrain(World& world, int index, Observer& observer, const std::set<int>& kept)
{
    const Blueprint& game = world.blueprint();
    removeAllEntities(world, observer, kept);
    world.mapIndex = index;
    world.ground = index == kNoMap ? Ground() : Ground(game.map(index), game.substances);
    std::erase_if(world.restingMaps, [&nearby = world.map().nearby](const auto& resting) {
        return std::none_of(nearby.begin(), nearby.end(),
                            [&](const NearbyMap& each) { return each.index == resting.first; });
    });
    redoTerrainEdits(world);
    world.fitField();
    world.declare(world.map().variables);
    world.queue.triggers = std::make_shared<const TriggerIndex>(game, world.map());
    world.presentation.leaveMap();
    world.hud.titleTicks = world.map().title.isEmpty() ? 0 : kTitleTicks;
    world.presentation.playMusicOfMap(world.map().music.empty() ? game.meta.music : world.map().music);
    observer.loadedMap();
}

void admitThings(World& world, Observer& observer, const std::set<Subject>& leftOut)
{
    if (world.memory.of(world.mapIndex).spawnedCount > 0) {
        std::erase_if(world.memory.edit(world.mapIndex).things, [&](const auto& each) {
            return each.first > std::ssize(world.map().things) && !each.second.isKept;
        });
    }
    placeRemembered(world, observer, leftOut);
}

std::optional<int> admitPlayer(World& world, int seat, const Name& kind, Observer& observer)
{
    Entities& entities = world.entities;
    if (const std::optional<int> own = ownPlayerOf(entities, seat))
        return own;
    const std::optional<int> slot = entities.spawn(entities.kindNamed(kind));
    if (slot) {
        entities.at(Column::Seat, *slot) = seat;
        restIfHeavy(world, *slot);
        observer.spawned(*slot);
    }
    return slot;
}

} // namespace tsumiki::core
