// The order in which the rules run.

#include "core/base/Bearings.h"
#include "core/base/IntegerMath.h"
#include "core/match/Behaviours.h"
#include "core/match/World.h"
#include "core/physics/Mover.h"

#include <algorithm>

namespace tsumiki::core {
namespace {

/// Of a lift, for whoever is in its way.
constexpr int kLongestWait = kTicksPerSecond;

int degreesOf(int milliDegrees)
{
    return wrap(roundDiv(milliDegrees, kMilli), kMilliDegreesPerTurn / kMilli);
}

} // namespace

Cue World::beginRound(Observer& observer, const SavedGame& saved)
{
    m_entities.restartIds();
    m_memory = {};
    m_dialogue = {};
    m_combat = {};
    m_presentation = {};
    m_events.forgetSave();
    m_events.beginTick();
    if (!saved.empty() && !m_blueprint->mapNames.empty()) {
        resume(saved, observer);
    } else if (!loadMap(m_blueprint->startMap, observer)) {
        observer.failed(MatchError::NoSuchMap, m_blueprint->startMap);
        return Cue::Failed;
    }
    return Cue::Init;
}

Cue World::beginTick(Observer& observer)
{
    if (m_flow.phase() == Phase::Play)
        return Cue::Intent;
    return m_flow.wait() ? beginRound(observer) : Cue::Done;
}

Cue World::proceed(Cue answered, Observer& observer)
{
    switch (answered) {
    case Cue::Init:
        return playEvents(Cue::Begun, observer);
    case Cue::Intent:
        readInput(observer);
        return Cue::Tick;
    case Cue::Tick:
        if (!m_isStill) {
            m_events.passTime(*this);
            m_combat.landShots(*this, observer);
            // After the script, which sees the same hits first and may remove what it deals with.
            if (!m_touches.apply(*this, observer))
                return Cue::Failed;
        }
        return playEvents(Cue::Moved, observer);
    case Cue::Call:
        return playEvents(m_afterCall, observer);
    case Cue::Begun:
    case Cue::Moved:
        saveIfDue(observer);
        return Cue::Done;
    default:
        return Cue::Done;
    }
}

void World::readInput(Observer& observer)
{
    m_events.beginTick();
    for (const Assignment& assignment : m_input.deliver())
        setVariable(assignment.variable, assignment.value, observer);
    m_isStill = m_dialogue.shown() != nullptr;
    if (const std::optional<Dialogue::Message> closed = m_dialogue.listenTo(m_input))
        m_events.resume(*this, closed->run, closed->chosen);
    const bool talks = m_isStill || hearTalk(observer);
    for (int seat = 0; seat < kMaxSeats; ++seat) {
        m_mustLetGoOfJump[seat] = holdsJump(m_input.seat(seat)) && (talks || m_mustLetGoOfJump[seat]);
        m_viewing.listenTo(m_input.seat(seat), m_blueprint->meta.camera, m_blueprint->meta.framing);
    }
    if (m_isStill)
        return;
    steerSeats(observer);
    steerBehaviours();
    m_combat.act(*this, observer);
}

bool World::hearTalk(Observer& observer)
{
    bool isHeard = false;
    for (int seat = 0; seat < kMaxSeats; ++seat) {
        const std::optional<int> player = pressesAction(m_input.seat(seat)) ? playerOf(seat) : std::nullopt;
        if (!player || m_entities.at(Column::Seat, *player) != seat)
            continue;
        const std::optional<int> thing = whoWouldTalkTo(*this, *player);
        if (!thing)
            continue;
        // A person turns to whoever speaks, but a patrol keeps its course and a sign stays as it was put.
        if (const Kind& kind = m_entities.kindOf(*thing);
            kind.body == Body::Walker && kind.behaviour != Behaviour::Patrol)
            m_entities.at(Column::Facing, *thing)
                = bearingBetween(m_entities.vector(Column::X, *thing), m_entities.vector(Column::X, *player));
        m_events.fire(*this, m_entities.at(Column::Thing, *thing), thing, Trigger::Talk, seat);
        tell(Feedback::Talk, *thing, observer);
        isHeard = true;
    }
    return isHeard;
}

Cue World::playEvents(Cue next, Observer& observer)
{
    m_afterCall = next;
    const EventRunner::Halt halt = m_events.play(*this, observer);
    m_raising = {};
    if (halt != EventRunner::Halt::Done)
        return halt == EventRunner::Halt::Call ? Cue::Call : Cue::Failed;
    if (next == Cue::Moved && !finishTick(observer))
        return Cue::Failed;
    adoptFacings();
    return next;
}

bool World::finishTick(Observer& observer)
{
    m_isStill = m_isStill || m_dialogue.shown();
    if (m_isStill) {
        standStill();
    } else if (const std::optional<int> crowded = Mover(m_entities, land(), m_solids, m_field).moveAll()) {
        if (const Name events = m_events.namesOfLatest(*this, Verb::Spawn); !events.empty())
            observer.failed(MatchError::TooManySpawns, events);
        else
            observer.failed(MatchError::Crowd, m_entities.kindOf(*crowded).name);
        return false;
    } else {
        m_walkerFeet.notice(m_entities, land(), observer);
        removeFallen(observer);
    }
    m_presentation.passTick(placeOf(m_presentation.focus));
    m_flow.countTick();
    return true;
}

void World::standStill()
{
    m_entities.forEach([this](int slot) {
        m_entities.setVector(Column::FromX, slot, m_entities.vector(Column::X, slot));
        const Kind& kind = m_entities.kindOf(slot);
        if (m_entities.isPlayed(slot) ? kind.body == Body::Walker : kind.behaviour != Behaviour::None)
            m_entities.at(Column::Vx, slot) = m_entities.at(Column::Vz, slot) = 0;
    });
}

bool World::start(const SavedGame& saved)
{
    Observer nobody;
    return finish(beginRound(nobody, saved), nobody);
}

bool World::step(std::span<const InputEvent> input)
{
    Observer nobody;
    while (m_flow.phase() == Phase::Countdown || m_flow.phase() == Phase::Break) {
        if (!finish(beginTick(nobody), nobody))
            return false;
    }
    if (m_flow.phase() == Phase::Over)
        return false;
    for (const InputEvent& event : input)
        m_input.push(event.seat, event.change);
    return finish(beginTick(nobody), nobody);
}

bool World::finish(Cue cue, Observer& observer)
{
    while (cue != Cue::Done && cue != Cue::Failed)
        cue = proceed(cue, observer);
    return cue == Cue::Done;
}

void World::steerBehaviours()
{
    if (!m_entities.hasBehaviours())
        return;
    ChaseTarget target{{}, m_flow.age()};
    for (const int slot : m_entities.playedSlots())
        target.players.push_back(m_entities.vector(Column::X, slot));
    Space around = space();
    m_entities.forEach([&](int slot) {
        const Kind& kind = m_entities.kindOf(slot);
        if (kind.behaviour == Behaviour::None || m_entities.isPlayed(slot))
            return;
        Motion motion = Motion::of(m_entities, slot);
        const Vec3 before = motion.velocity;
        Course course{m_entities.at(Column::Facing, slot), m_entities.at(Column::Travelled, slot)};
        if (kind.behaviour != Behaviour::Route) {
            steerBehaviour(motion, course, kind, around, m_field, target, m_random);
            slip(motion, before, around);
        } else if (const std::vector<Vec3> stops = stopsOf(slot); !stops.empty()) {
            // A lift would wait for ever on the head of someone who waits for it.
            if (int& pressing = m_entities.at(Column::Pressing, slot);
                pressing > kLongestWait && kind.body != Body::Walker) {
                turnBack(course, stops);
                pressing = 1;
            }
            steerAlong(motion, course, kind, stops);
        }
        motion.storeIn(m_entities);
        m_entities.at(Column::Facing, slot) = course.facing;
        m_entities.at(Column::Travelled, slot) = course.travelled;
    });
}

void World::steerSeats(Observer& observer)
{
    const CameraMode camera = m_blueprint->meta.camera;
    const bool firstPerson = camera == CameraMode::FirstPerson;
    m_entities.forEach([&](int slot) {
        const int seat = m_entities.at(Column::Seat, slot);
        if (seat == kNoSeat || m_entities.kindOf(slot).body != Body::Walker)
            return;
        const SeatInput& input = m_input.seat(seat);
        const int yaw = turnsWithSeat(camera) ? input.look().yaw : m_viewing.yaw();
        const Kind& kind = m_entities.kindOf(slot);
        Motion walker = Motion::of(m_entities, slot);
        const Vec3 before = walker.velocity;
        if (m_walkerFeet.jumpingOf(m_entities, slot).steer(walker, kind, input, !m_mustLetGoOfJump[seat]))
            tell(Feedback::Jump, slot, observer);
        const std::optional<int> heading = steerWalker(walker, kind, input, yaw, camera == CameraMode::Side);
        if (walker.velocity != before && land().maySlip()) {
            Space around = space();
            slip(walker, before, around);
        }
        limitAcceleration(walker, kind, before);
        walker.storeIn(m_entities);
        if (firstPerson || heading)
            m_entities.at(Column::Facing, slot) = degreesOf(firstPerson ? yaw : heading.value_or(0));
        if (m_followed[seat].slot == slot)
            m_followed[seat].facing = m_entities.at(Column::Facing, slot);
    });
}

void World::removeFallen(Observer& observer)
{
    if (!m_blueprint->hasHoles())
        return;
    m_entities.forEach([&](int slot) {
        if (hasFallenOut(m_entities, slot) && !m_entities.isPlayed(slot))
            remove(slot, observer);
    });
}

void World::adoptFacings()
{
    const Meta& meta = m_blueprint->meta;
    if (meta.camera == CameraMode::Fixed || (meta.camera == CameraMode::Top && !meta.framing.follows))
        return;
    const std::array<Followed, kMaxSeats> before = m_followed;
    for (Followed& followed : m_followed)
        followed.id = 0;
    m_entities.forEach([&](int slot) {
        const int seat = m_entities.at(Column::Seat, slot);
        const int id = m_entities.at(Column::Id, slot);
        if (seat != kNoSeat && (m_followed[seat].id == 0 || id < m_followed[seat].id))
            m_followed[seat] = {slot, id, m_entities.at(Column::Facing, slot), before[seat].turnCount};
    });

    for (int seat = 0; seat < kMaxSeats && turnsWithSeat(meta.camera); ++seat) {
        Followed& now = m_followed[seat];
        const bool isNew = now.id != before[seat].id;
        const bool firstPerson = meta.camera == CameraMode::FirstPerson;
        if (now.id == 0 || !(isNew || (firstPerson && now.facing != before[seat].facing)))
            continue;
        const int firstPitch = firstPerson ? 0 : -meta.framing.pitch * kMilli;
        SeatInput& input = m_input.seat(seat);
        input.apply(
            Look{wrap(now.facing, kMilliDegreesPerTurn / kMilli) * kMilli, isNew ? firstPitch : input.look().pitch});
        ++now.turnCount;
    }
}

} // namespace tsumiki::core
