#include "core/saves/Saving.h"

#include "core/physics/Nearness.h"
#include "core/rules/Doors.h"
#include "core/rules/Items.h"
#include "core/rules/Respawning.h"
#include "core/rules/SeatCameras.h"
#include "core/rules/Stats.h"
#include "core/rules/Things.h"
#include "core/rules/Triggering.h"
#include "core/rules/Walking.h"
#include "core/saves/SavedEntities.h"
#include "core/saves/SavedGame.h"
#include "core/saves/SavedHud.h"
#include "core/saves/SavedRuns.h"

namespace tsumiki::core {
namespace {

/// Each has `listFacts` and `isValid`.
template<typename Visit> void forEachSavedPart(MatchState& state, Visit visit)
{
    std::apply([&](auto&... parts) { (visit(parts), ...); },
               std::tie(state.events, state.presentation, state.viewing, state.fights, state.feet, state.respawnPoints,
                        state.contacts, state.walks, state.companions, state.slides));
}

/// Those in the facts of these parts, whose numbers the author's edits may change.
template<typename Visit> void forEachSavedSubject(MatchState& state, Visit visit)
{
    visit(state.presentation.focus);
    state.respawnPoints.forEachSubject(visit);
    state.contacts.forEachSubject(visit);
    state.companions.forEachSubject(visit);
}

/// All that has to do with the map on which the game was saved.
void resumeMoment(World& world, const SavedGame& saved, SavedNames& names)
{
    restoreEntities(world, saved, names);
    FactLoader loader{saved};
    loader.one(u"random", world.random);
    forEachSavedPart(world, [&](auto& part) {
        auto read = part;
        read.listFacts(loader);
        if (read.isValid())
            part = std::move(read);
    });
    std::map<Subject, Name> subjects;
    loader.each(u"subject", subjects);
    forEachSavedSubject(world, [&](Subject& subject) {
        subject = names.subject(world.mapIndex, subjects[subject]).value_or(kMapItself);
    });
    world.entities.forEach([&](int slot) { notePassable(world, slot); });
    PresentationState& presentation = world.presentation;
    presentation.focus = std::max(presentation.focus, kMapItself);

    // An event that is gone would never fade in, take away its pictures, give back the camera or show the players.
    if (!restoreRuns(world, saved, names)) {
        presentation.endDarkness();
        presentation.pictures.shown.clear();
        presentation.pointCamera(kMapItself, std::nullopt, 0);
        for (PresentationState::Part& part : presentation.parts)
            part.isHidden = false;
    }
}

void resumePlayer(World& world, int slot, const Progress::Player& player)
{
    Entities& entities = world.entities;
    int& wounds = world.fights.seatWounds[player.seat];
    wounds = std::min(wounds, std::max(maxHealthOf(world, slot) - 1, 0));

    // Unless the author has changed what was around it, it is there already, just as it was moving.
    if (player.place && *player.place != basePointOf(entities, slot)) {
        world.respawnPoints.bySlot.erase(slot);
        if (groundUnder(world, slot, *player.place)) {
            entities.at(Column::Facing, slot) = player.facing;
            bring(world, slot, *player.place, kMapItself);
            world.contacts.noteArrival(entities.at(Column::Id, slot), player.thing);
        }
    }
    checkHome(world, slot);
    if (entities.at(Column::Grounded, slot) == 0 || !isOverPit(world, slot))
        return;
    // What it stood on is no longer there.
    sendHome(world, slot);
    if (const Thing* start = placedThing(world, entities.at(Column::Thing, slot)); start && isOverPit(world, slot)) {
        entities.setVector(Column::X, slot, {start->spot.x, 0, start->spot.z});
        rest(world, slot, start->spot.y);
        world.respawnPoints.bySlot.erase(slot);
    }
}

/// To go on from the middle of a leap over a pit would be to fall in, every time.
bool isAnyoneOverPit(World& world)
{
    const std::vector<int> players = world.entities.playedSlots();
    return std::any_of(players.begin(), players.end(), [&](int player) { return isOverPit(world, player); });
}

} // namespace

SavedGame savedGameOf(const World& world)
{
    if (world.mapIndex == kNoMap)
        return {};
    SavedGame saved;
    SubjectNamesByMap names(world.blueprint());
    addFactsOfProgress(saved, world, names);
    addFactsOfRenamings(saved, world.blueprint());
    addFactsOfRuns(saved, world, names);
    addFactsOfHud(saved, world, names);
    addFactsOfEntities(saved, world, names.of(world.mapIndex));

    FactSaver saver{saved};
    saver.one(u"played", world.flow.age(), world.flow.round(), world.flow.wins(0), world.flow.wins(1));
    saver.one(u"random", world.random);
    for (const auto& [slot, item] : world.equipment.bySlot)
        saver.one(u"equipped", item);
    for (int seat = 0; seat < kMaxSeats; ++seat)
        saver.one(u"look", seat, world.input.seat(seat).look());
    // The lists serve for reading too, and so may change what they list.
    MatchState copy = static_cast<const MatchState&>(world);
    forEachSavedPart(copy, [&](auto& part) { part.listFacts(saver); });
    std::set<Subject> subjects;
    forEachSavedSubject(copy, [&](Subject subject) { subjects.insert(subject); });
    for (const Subject subject : subjects)
        saver.one(u"subject", subject, names.of(world.mapIndex).nameOf(subject));
    return saved;
}

bool isFitToSave(const World& world)
{
    if (world.mapIndex == kNoMap || world.flow.phase() != Phase::Play)
        return false;
    World copy = world;
    return !isAnyoneOverPit(copy);
}

void saveIfDue(World& world, Observer& observer)
{
    if (!world.events.wantsSave)
        return;
    const bool isWon = world.flow.winner() != kNoSeat;
    if (!isWon && isAnyoneOverPit(world))
        return;
    world.events.wantsSave = false;
    if (isWon || world.flow.phase() != Phase::Over || world.variables.find(kLives).value_or(1) > 0)
        observer.saved();
}

void resumeSavedGame(World& world, const SavedGame& saved, Observer& observer)
{
    const Blueprint& game = world.blueprint();
    SavedNames names(game, saved);
    const Progress progress = progressIn(saved, game, names);
    world.memory = progress.memory;
    for (const auto& [name, value] : progress.variables)
        world.variables.set(name, value);
    std::vector<Name> equipped;
    FactLoader{saved}.each(u"equipped", equipped);
    for (const Name& item : equipped)
        equip(world, names.variable(item));
    openTerrain(world, progress.map.value_or(game.mapNamed(game.startMap).value_or(0)), observer);
    beginMapEvents(world);
    world.presentation.music = progress.music.value_or(world.presentation.music);
    forEachFact(saved, u"played", [&](FactParts& parts) {
        MatchFlow::Standing standing;
        parts.read(standing);
        world.flow.resume(standing);
    });

    restoreHud(world, saved, names);

    Observer nobody;
    if (progress.map)
        resumeMoment(world, saved, names);
    else
        placeRemembered(world, nobody);
    for (const Progress::Player& player : progress.players) {
        world.presentation.parts[player.seat].lookOverride.look = player.look;
        if (const std::optional<int> slot = admitPlayer(world, player.seat, player.kind, nobody))
            resumePlayer(world, *slot, player);
    }
    forEachFact(saved, u"look", [&](FactParts& parts) {
        int seat = kNoSeat;
        Look look;
        parts.read(seat, look);
        // Or the seat would be turned to its walker afterwards.
        followPlayers(world);
        if (seat >= 0 && seat < kMaxSeats)
            world.input.seat(seat).apply(look);
    });
    for (const int slot : world.entities.slotsByAge())
        observer.spawned(slot);
}

} // namespace tsumiki::core
