#include "core/tick/Tick.h"

#include "core/actions/EventRunner.h"
#include "core/actions/Trading.h"
#include "core/physics/Mover.h"
#include "core/rules/Combat.h"
#include "core/rules/Doors.h"
#include "core/rules/EdgeCrossing.h"
#include "core/rules/Encounters.h"
#include "core/rules/Exploring.h"
#include "core/rules/Following.h"
#include "core/rules/Items.h"
#include "core/rules/NearbyMaps.h"
#include "core/rules/Outcomes.h"
#include "core/rules/Pushing.h"
#include "core/rules/Respawning.h"
#include "core/rules/SeatCameras.h"
#include "core/rules/Steering.h"
#include "core/rules/Things.h"
#include "core/rules/Triggering.h"
#include "core/rules/Walking.h"
#include "core/saves/Saving.h"
#include "core/tick/MutedObserver.h"

#include <algorithm>

namespace tsumiki::core {
namespace {

/// A longer scene takes more than one tick to skip.
constexpr int kMostSkippedTicks = 10 * kTicksPerSecond;

void forgetLastTick(EventQueue& queue)
{
    queue.skippedTicks = 0;
    queue.effort = 0;
    queue.log.begun.clear();
    queue.log.changed.clear();
}

/// For a tick in which no message is shown.
void steerAll(World& world, Observer& observer)
{
    if (isInScene(world)) {
        holdForScene(world.entities);
    } else {
        steerSeats(world, observer);
        steerBehaviours(world);
        fight(world, observer);
    }
    steerWalks(world, observer);
    steerCompanions(world);
    steerSlides(world, observer);
}

void noticeAll(World& world, Observer& observer)
{
    passEventTime(world);
    landShots(world, observer);
    if (!isInScene(world))
        meetThings(world, observer);
}

bool asksToSkip(const InputQueue& input)
{
    return std::any_of(input.commands().begin(), input.commands().end(),
                       [](const SeatCommand& each) { return std::holds_alternative<Skip>(each.command); });
}

/// Returns whether there is an answer.
bool passOn(World& world, const std::optional<Dialogue::Message>& answered, Observer& observer)
{
    if (answered)
        takeAnswer(world, *answered, observer);
    return answered.has_value();
}

/// All but a skip, in their order: one tick may buy a potion, close the shop and drink it.
void hearAnswersAndCommands(World& world, Observer& observer)
{
    bool hasAnswered = false;
    for (const auto& [seat, command] : world.input.commands()) {
        if (const auto* use = std::get_if<Use>(&command))
            useItem(world, use->item, seat, observer);
        else if (const auto* on = std::get_if<Equip>(&command))
            equip(world, on->item);
        else if (const auto* off = std::get_if<Unequip>(&command))
            unequip(world, off->slot);
        else if (const auto* bought = std::get_if<Buy>(&command))
            buy(world, *bought, observer);
        else if (const auto* sold = std::get_if<Sell>(&command))
            sell(world, *sold, observer);
        else if (!hasAnswered)
            hasAnswered = passOn(world, world.dialogue.listenTo(command), observer);
    }
    if (!hasAnswered)
        passOn(world, world.dialogue.listenTo(world.input), observer);
}

void readInput(World& world, Observer& observer)
{
    forgetLastTick(world.queue);
    crossEdgeIfDue(world, observer);
    for (const Assignment& assignment : world.input.deliver())
        setVariable(world, assignment.variable, assignment.value, observer);
    world.isStill = world.dialogue.shown() != nullptr;
    world.dialogue.passTick();
    hearAnswersAndCommands(world, observer);
    world.events.isSkipping = isInScene(world) && (world.events.isSkipping || asksToSkip(world.input));
    const bool isListening = !world.isStill && !isInScene(world);
    const bool talks = !isListening || hearTalk(world, observer);
    if (isListening)
        hearPresses(world);
    const Meta& meta = world.blueprint().meta;
    for (int seat = 0; seat < kMaxSeats; ++seat) {
        const SeatInput& input = world.input.seat(seat);
        world.mustLetGoOfJump[seat] = holdsJump(input) && (talks || world.mustLetGoOfJump[seat]);
        world.viewing.listenTo(input, meta.camera, meta.framing);
    }
    if (!world.isStill)
        steerAll(world, observer);
}

/// Takes out of the world whatever has fallen through a hole. A player is hurt instead, in the next tick.
void removeFallen(World& world, Observer& observer)
{
    if (!world.blueprint().hasHoles())
        return;
    world.entities.forEach([&](int slot) {
        if (hasFallenOut(world.entities, slot) && !world.entities.isPlayed(slot))
            removeEntity(world, slot, observer);
    });
}

/// Returns false once it has told `observer` that it failed.
bool moveEntities(World& world, Observer& observer)
{
    const std::optional<Borderland> borderland = borderlandOf(world);
    Mover mover(world.entities, world.land(), world.solids, world.field, borderland ? &*borderland : nullptr);
    if (const std::optional<int> crowded = mover.moveAll()) {
        if (const Name owners = ownersThatSpawned(world); !owners.empty())
            observer.failed(MatchError::TooManySpawns, owners);
        else
            observer.failed(MatchError::Crowd, world.entities.kindOf(*crowded).name);
        return false;
    }
    beginSlides(world, mover.shoves());
    world.feet.notice(world.entities, world.land(), observer);
    removeFallen(world, observer);
    return true;
}

/// Runs the events that are due, and then has the bodies move, unless a round is beginning.
Halt runEventsAndMove(World& world, Observer& observer)
{
    const Halt halt = runEvents(world, observer);
    world.raising = {};
    if (halt != Halt::Done || world.isBeginning)
        return halt;
    world.isStill = world.isStill || world.dialogue.shown();
    if (world.isStill)
        standStill(world.entities);
    else if (!moveEntities(world, observer))
        return Halt::Failed;
    fadeInIfLeftDark(world);
    world.presentation.passTick(placeOf(world, world.presentation.focus));
    return halt;
}

/// Begins another tick of a scene that is being skipped, within the present one, as if its message were answered at
/// once. Returns false where there is none to begin.
bool beginSkippedTick(World& world, Observer& observer)
{
    RunningEvents& events = world.events;
    events.isSkipping = events.isSkipping && isInScene(world) && world.flow.phase() == Phase::Play;
    if (!events.isSkipping || world.queue.skippedTicks++ == kMostSkippedTicks)
        return false;
    world.queue.effort = 0;
    world.isStill = world.dialogue.shown() != nullptr;
    if (const std::optional<Dialogue::Message> closed = world.dialogue.skip()) {
        takeAnswer(world, *closed, observer);
    } else if (world.isStill) {
        events.isSkipping = false;
    } else {
        steerAll(world, observer);
        noticeAll(world, observer);
    }
    return events.isSkipping;
}

/// The rest of the round's beginning or of the tick, from its events on.
Cue runEventsAndFinish(World& world, Observer& observer)
{
    MutedObserver muted(observer);
    Halt halt = runEventsAndMove(world, world.events.isSkipping ? muted : observer);
    while (halt == Halt::Done && beginSkippedTick(world, muted))
        halt = runEventsAndMove(world, muted);
    if (halt != Halt::Done)
        return halt == Halt::Call ? Cue::Call : Cue::Failed;
    if (!world.isBeginning)
        world.flow.countTick();
    followPlayers(world);
    noteWhereabouts(world);
    return std::exchange(world.isBeginning, false) ? Cue::Begun : Cue::Moved;
}

bool answerEveryCue(World& world, Cue cue, Observer& observer)
{
    while (cue != Cue::Done && cue != Cue::Failed)
        cue = proceed(world, cue, observer);
    return cue == Cue::Done;
}

} // namespace

Cue beginRound(World& world, Observer& observer, const SavedGame& saved)
{
    const Blueprint& game = world.blueprint();
    world.entities.restartIds();
    world.memory = {};
    world.dialogue = {};
    world.fights = {};
    world.presentation = {};
    world.hud = HudState();
    world.events.wantsSave = false;
    world.events.isSkipping = false;
    world.events.gameClock = 0;
    world.isBeginning = true;
    forgetLastTick(world.queue);
    if (!saved.empty() && !game.mapNames.empty()) {
        resumeSavedGame(world, saved, observer);
    } else if (!loadMap(world, game.startMap, observer)) {
        observer.failed(MatchError::NoSuchMap, game.startMap);
        return Cue::Failed;
    }
    return Cue::Init;
}

Cue beginTick(World& world, Observer& observer)
{
    if (world.flow.phase() == Phase::Play)
        return Cue::Intent;
    return world.flow.wait() ? beginRound(world, observer) : Cue::Done;
}

Cue proceed(World& world, Cue answered, Observer& observer)
{
    switch (answered) {
    case Cue::Intent:
        readInput(world, observer);
        return Cue::Tick;
    case Cue::Tick:
        // After the script, which sees the same hits first and may remove what it deals with.
        if (!world.isStill)
            noticeAll(world, observer);
        return runEventsAndFinish(world, observer);
    case Cue::Init:
    case Cue::Call:
        return runEventsAndFinish(world, observer);
    case Cue::Begun:
    case Cue::Moved:
        saveIfDue(world, observer);
        return Cue::Done;
    default:
        return Cue::Done;
    }
}

bool startMatch(World& world, const SavedGame& saved)
{
    Observer nobody;
    return answerEveryCue(world, beginRound(world, nobody, saved), nobody);
}

bool playTick(World& world, std::span<const InputEvent> input)
{
    Observer nobody;
    while (world.flow.phase() == Phase::Countdown || world.flow.phase() == Phase::Break) {
        if (!answerEveryCue(world, beginTick(world, nobody), nobody))
            return false;
    }
    if (world.flow.phase() == Phase::Over)
        return false;
    for (const InputEvent& event : input)
        world.input.push(event.seat, event.change);
    return answerEveryCue(world, beginTick(world, nobody), nobody);
}

} // namespace tsumiki::core
