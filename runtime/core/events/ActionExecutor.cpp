#include "core/events/ActionExecutor.h"

#include "core/match/World.h"
#include "core/physics/Nearness.h"

namespace tsumiki::core {
namespace {

constexpr std::size_t kDeepestNamedEvents = 256;
constexpr std::u16string_view kPlayerId = u"player";

const Action* actionOf(const Blueprint& game, const Run& run, int index)
{
    const Event* event = eventAt(game, *run.map, run.frame.event);
    return event && index >= 0 && index < std::ssize(event->actions) ? &event->actions[index] : nullptr;
}

} // namespace

const Action* lastActionOf(const Blueprint& game, const Run& run)
{
    return actionOf(game, run, run.frame.next - 1);
}

ActionExecutor::ActionExecutor(World& world, Run& run, Observer& observer)
    : m_world(world), m_events(world.events()), m_run(run), m_observer(observer)
{
}

ActionExecutor::Outcome ActionExecutor::performNext()
{
    const Action* action = actionOf(m_world.blueprint(), m_run, m_run.frame.next);
    if (!action)
        return Outcome::Ends;
    return std::erase(m_run.frame.done, m_run.frame.next++) > 0 ? Outcome::GoesOn : perform(*action);
}

ActionExecutor::Outcome ActionExecutor::perform(const Action& action)
{
    PresentationState& presentation = m_world.presentation();
    const auto branch = [&](bool goesOn) { m_run.frame.next = goesOn ? m_run.frame.next : action.targets.front(); };
    switch (action.verb) {
    case Verb::Say:
    case Verb::Ask:
        return speak(action.speech.value_or(Speech()));
    case Verb::Set:
    case Verb::Add:
        m_world.setVariable(action.subject,
                            action.value + (action.verb == Verb::Add ? m_world.variables()[action.subject] : 0),
                            m_observer);
        break;
    case Verb::If:
        branch(m_world.variables().hold(action.conditions));
        break;
    case Verb::Chance:
        branch(m_world.random().below(100) < action.value);
        break;
    case Verb::Jump:
        branch(false);
        break;
    case Verb::Wait:
        m_run.waitLeft = action.value;
        m_run.state = Run::State::Waiting;
        return action.value > 0 ? Outcome::Rests : Outcome::GoesOn;
    case Verb::Run:
        return runNamed(action.value);
    case Verb::End:
        return finishEvent();
    case Verb::Call:
        m_events.m_call = {action.subject, find({}).slot.value_or(kNoSlot), find({}, kPlayerId).slot.value_or(kNoSlot)};
        return m_world.blueprint().hasScript ? Outcome::Calls : Outcome::GoesOn;
    case Verb::Remove:
    case Verb::Hide:
    case Verb::Show:
    case Verb::Move:
    case Verb::Clip:
    case Verb::Look:
        changeThing(action);
        break;
    case Verb::Spawn:
        spawn(action);
        break;
    case Verb::Raise:
        raise(action);
        break;
    case Verb::Go:
        return go(action);
    case Verb::Launch:
        launch(action.value);
        break;
    case Verb::Hurt:
        hurt(action);
        break;
    case Verb::Heal:
        m_world.combat().heal(m_run.seat, action.value);
        break;
    case Verb::Checkpoint:
        setCheckpoint();
        [[fallthrough]];
    case Verb::Save:
        save();
        break;
    case Verb::Win:
    case Verb::Lose:
        m_world.decide(m_run.seat, action.verb == Verb::Win, m_observer);
        break;
    case Verb::Sound:
        m_observer.sounded(action.subject);
        break;
    case Verb::Music:
        presentation.music = action.subject;
        break;
    case Verb::Picture:
        presentation.picture = action.subject;
        break;
    case Verb::Camera: {
        const Target target = find(action.subject, kPlayerId);
        presentation.focus
            = target.isPlayer || target.map != m_world.mapIndex() ? kMapItself : std::max(target.subject, 0);
        break;
    }
    case Verb::Shake:
        presentation.shake = action.value;
        break;
    case Verb::Effect:
        if (const std::optional<Vec3> place = placeOf(action.object))
            m_observer.burst(action.subject, *place);
        break;
    }
    return Outcome::GoesOn;
}

ActionExecutor::Outcome ActionExecutor::speak(const Speech& speech)
{
    if (m_run.voice == 0)
        m_run.voice = m_events.m_lastSpeaker = m_events.m_lastSpeaker % kMaxCoordinate + 1;
    m_run.state = Run::State::Speaking;
    m_world.say(speech, m_run.voice);
    return Outcome::Rests;
}

ActionExecutor::Outcome ActionExecutor::runNamed(int index)
{
    if (index < 0)
        return Outcome::GoesOn;
    // One that ends by running another has nothing to come back to, so a loop with a wait in it can go on for ever.
    const Action* next = actionOf(m_world.blueprint(), m_run, m_run.frame.next);
    while (next && next->verb == Verb::Jump)
        next = actionOf(m_world.blueprint(), m_run, next->targets.front());
    if (next && next->verb != Verb::End)
        m_run.callers.push_back(m_run.frame);
    m_run.frame = {{EventPlace::Named, 0, index}};
    m_events.note(m_run.home, m_run.frame.event);
    return m_run.callers.size() > kDeepestNamedEvents ? Outcome::IsEndless : Outcome::GoesOn;
}

ActionExecutor::Outcome ActionExecutor::finishEvent()
{
    if (m_run.callers.empty())
        return Outcome::Ends;
    m_run.frame = m_run.callers.back();
    m_run.callers.pop_back();
    return Outcome::GoesOn;
}

ActionExecutor::Outcome ActionExecutor::go(const Action& action)
{
    constexpr int doorsATick = 16;
    m_events.m_effort += kEffortATick / doorsATick + 10 * std::ssize(m_world.map().things);
    if (!m_world.enter(action.subject, action.object, m_observer))
        return Outcome::HasFailed;
    m_world.presentation().fade = kFadeTicks;
    m_run.where = m_world.mapIndex();
    return Outcome::GoesOn;
}

void ActionExecutor::changeThing(const Action& action)
{
    const bool isLookOverride = action.verb == Verb::Clip || action.verb == Verb::Look;
    const Target target = find(isLookOverride ? action.object : action.subject);
    if (!target.isPlayer && (target.subject <= 0 || m_world.isRemoved(target.subject, target.map)))
        return;
    const auto seat = target.isPlayer && target.slot ? m_world.entities().at(Column::Seat, *target.slot) : m_run.seat;
    PresentationState::Part& part = m_world.presentation().parts[seat];
    if (isLookOverride) {
        LookOverride& lookOverride
            = target.isPlayer ? part.lookOverride : m_world.memory().edit(target.map, target.subject).lookOverride;
        (action.verb == Verb::Clip ? lookOverride.clip : lookOverride.look) = action.subject;
    } else if (action.verb == Verb::Move) {
        const std::optional<Vec3> place = placeOf(action.object);
        if (place && target.isPlayer && target.slot)
            m_world.bring(*target.slot, *place, std::max(find(action.object).subject, kMapItself));
        else if (place && !target.isPlayer && target.map == m_world.mapIndex())
            m_world.moveThing(target.subject, *place);
    } else if (target.isPlayer && action.verb != Verb::Remove) {
        part.isHidden = action.verb == Verb::Hide;
    } else if (target.slot && action.verb == Verb::Remove) {
        m_world.remove(*target.slot, m_observer);
    } else if (!target.isPlayer) {
        const ThingState::Presence presence = action.verb == Verb::Remove ? ThingState::Presence::Removed
            : action.verb == Verb::Hide                                   ? ThingState::Presence::Hidden
                                                                          : ThingState::Presence::Shown;
        m_world.setPresence(target.map, target.subject, presence, m_observer);
    }
}

void ActionExecutor::spawn(const Action& action)
{
    // Events that go on spawning by the thousand into a full match have run away.
    constexpr int refusalsATick = 2000;
    if (m_world.entities().isFull())
        m_events.m_effort += kEffortATick / refusalsATick;
    // What an event spawns each time would pile up, were the map to keep it.
    const Event* event = eventAt(m_world.blueprint(), *m_run.map, m_run.listener.place);
    const bool recurs
        = event && !event->isOnce && (event->trigger == Trigger::Start || event->trigger == Trigger::Every);
    if (const std::optional<Vec3> place = placeOf(action.object))
        m_world.spawnThing(action.subject, *place, !recurs, m_observer);
}

void ActionExecutor::raise(const Action& action)
{
    const auto placed = [&](const Name& id) {
        const Target target = find(id);
        const bool isPlaced = target.map == m_world.mapIndex() && target.subject <= std::ssize(m_world.map().things);
        return isPlaced ? target.subject : kMapItself;
    };
    const Subject from = placed(action.subject);
    const Subject to = action.object.empty() ? from : placed(action.object);
    if (from > 0 && to > 0)
        m_events.m_effort += m_world.raise({from, to, action.value}, m_observer) / 100;
}

void ActionExecutor::launch(int height)
{
    const std::optional<int> player = find({}, kPlayerId).slot;
    if (!player)
        return;
    Entities& entities = m_world.entities();
    entities.at(Column::Vy, *player) = launchSpeed(entities.kindOf(*player), height);
    entities.at(Column::Grounded, *player) = 0;
}

void ActionExecutor::hurt(const Action& action)
{
    const Target target = find(action.object, kPlayerId);
    const Target source = target.isPlayer ? find({}) : find({}, kPlayerId);
    if (!target.slot || action.value == 0)
        return;
    const auto from = source.slot && source.slot != target.slot
        ? std::optional(m_world.entities().vector(Column::X, *source.slot))
        : std::nullopt;
    if (target.isPlayer) {
        m_world.touches().hurt(m_world, *target.slot, {action.value, from}, m_observer);
        m_world.encounters().renewAt(m_world.touches().safeUntil(*target.slot),
                                     m_world.entities().at(Column::Id, *target.slot), m_run.listener.subject);
    } else {
        m_world.combat().wound(m_world, *target.slot, {action.value, from}, m_run.seat, m_observer);
    }
}

void ActionExecutor::setCheckpoint()
{
    const std::optional<int> player = find({}, kPlayerId).slot;
    const std::optional<int> self = find({}).slot;
    if (!player)
        return;
    // A player who touches it in the middle of a jump may not be over any ground.
    const Entities& entities = m_world.entities();
    const bool standsAtIt = self && entities.kindOf(*self).body == Body::Ghost && !entities.kindOf(*self).isSolid()
        && entities.at(Column::Grounded, *player) == 0;
    Vec3 home = entities.vector(Column::X, *player);
    if (standsAtIt) {
        const int aboveBase = home.y - entities.baseOf(*player);
        home = basePointOf(entities, *self);
        home.y += aboveBase;
    }
    m_world.touches().setHome(m_world, *player, home);
}

void ActionExecutor::save()
{
    m_run.hasSaved = m_events.m_wantsSave = true;
    if (const std::optional<int> player = find({}, kPlayerId).slot; player && m_run.home == m_world.mapIndex())
        m_world.touches().noteSavePoint(m_world, *player, m_run.listener.subject);
}

ActionExecutor::Target ActionExecutor::find(const Name& id, std::u16string_view defaultValue)
{
    const std::u16string_view name = id.empty() ? defaultValue : id;
    Target target{.map = m_world.mapIndex()};
    if (name == kPlayerId) {
        target.slot = m_world.playerOf(m_run.seat);
        target.isPlayer = true;
        return target;
    }
    if (name == u"self")
        target = {m_run.listener.subject, m_run.home};
    else
        target.subject = m_events.triggers().thingWithId(m_world.map(), id).value_or(kMapItself);
    if (target.map == m_world.mapIndex())
        target.slot = m_world.slotOf(target.subject);
    target.isPlayer = target.slot && m_world.entities().isPlayed(*target.slot);
    return target;
}

std::optional<Vec3> ActionExecutor::placeOf(const Name& id)
{
    const Target target = find(id);
    if (target.slot)
        return basePointOf(m_world.entities(), *target.slot);
    if (!id.empty() && id != u"self")
        return m_world.placeOf(target.subject);
    // A map or a material is wherever the player is.
    const bool isThingHere = target.subject > 0 && target.map == m_world.mapIndex();
    return isThingHere ? m_run.place : placeOf(Name(kPlayerId));
}

} // namespace tsumiki::core
