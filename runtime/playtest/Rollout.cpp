#include "playtest/Rollout.h"

#include "core/physics/Hits.h"
#include "core/physics/Nearness.h"
#include "core/rules/NearbyMaps.h"
#include "core/rules/Things.h"

#include <algorithm>

namespace tsumiki::playtest {
namespace {

using core::Column;

/// So that whoever watches can read it.
constexpr int kTicksAMessage = 40;
constexpr int kMostMessagesInARow = 200;
constexpr int kLongestScene = 600 * core::kTicksPerSecond;

/// A question, a shop, or a request for a text.
bool offersChoice(const core::Dialogue::Message& message)
{
    return message.isShop || message.isTyped || !message.speech.choices.empty();
}

/// What tells one from another at the same place.
Digest variantOf(const core::Dialogue::Message& message)
{
    constexpr Digest ofShop = 3;
    const core::Name choice = message.speech.choices.empty() ? core::Name() : message.speech.choices.front().leading();
    return message.isShop ? ofShop : std::hash<core::Name>()(message.speech.text.leading() + choice);
}

bool isJoinedTo(const core::Map& map, int other)
{
    return std::ranges::any_of(map.nearby,
                               [=](const core::NearbyMap& each) { return each.index == other && each.side; });
}

} // namespace

int vigourOf(const core::World& world, int slot)
{
    constexpr std::int64_t most = 1000;
    const std::int64_t lives = std::clamp<std::int64_t>(world.variables[core::kLives], 0, most);
    return static_cast<int>(lives * std::clamp<std::int64_t>(core::maxHealthOf(world, slot), 1, most))
        - world.fights.seatWounds[0];
}

std::optional<int> playerIn(const core::World& world)
{
    const std::optional<int> slot = core::playerOf(world.entities, 0);
    const bool isIt = slot && world.entities.at(Column::Seat, *slot) == 0
        && world.entities.kindOf(*slot).body == core::Body::Walker;
    return isIt ? slot : std::nullopt;
}

Rollout::Rollout(SearchArchive& archive, core::World world, const SearchArchive::Bearing& bearing, std::int64_t& ticks)
    : m_archive(&archive),
      m_goals(&archive.goals()),
      m_ticks(&ticks),
      m_world(std::move(world)),
      m_bearing(bearing),
      m_progress(std::make_shared<const ProgressKey>(m_world, archive.goals())),
      m_pulse(pulseOf(m_world))
{
    m_isOver = !readPlayer();
    if (m_isOver)
        return;
    m_clearings = &m_archive->clearings().of(m_world, kind());
    if (m_isGrounded)
        m_place = Place::of(m_world, m_feet);
    if (bearing.node == kNoNode)
        noteSighting({m_world, *m_progress, true, true, m_feet, 0, m_isGrounded, m_vigour, clearing()});
}

Rollout::Rollout(const GoalAnalysis& goals, core::World world, std::int64_t& ticks)
    : m_goals(&goals), m_ticks(&ticks), m_world(std::move(world))
{
    m_isOver = !readPlayer();
}

bool Rollout::act(const Gesture& gesture)
{
    const int map = m_world.mapIndex;
    const int vigour = m_vigour;
    tick(gesture);
    // It sits through messages and skips scenes, as far as a question.
    int messages = 0;
    for (int ticks = 0; !m_isOver && (m_world.dialogue.shown() || core::isInScene(m_world)); ++ticks) {
        const core::Dialogue::Message* message = m_world.dialogue.shown();
        if (message && offersChoice(*message))
            break;
        const bool answers = message && message->age >= kTicksAMessage - 1;
        tick({.talks = answers, .skips = core::isInScene(m_world)});
        ticks += m_world.queue.skippedTicks;
        messages += answers ? 1 : 0;
        m_isOver = m_isOver || messages == kMostMessagesInARow || ticks >= kLongestScene;
    }
    return canGoOn() && m_world.mapIndex == map && m_vigour >= vigour;
}

void Rollout::follow(const Route& route)
{
    route.follow([this](const Gesture& gesture) { return tick(gesture); });
}

bool Rollout::probe(core::World& world, const Gesture& gesture) const
{
    ++*m_ticks;
    return perform(world, gesture) && world.mapIndex == m_world.mapIndex && !world.dialogue.shown()
        && world.entities.holds(m_slot, entities().at(Column::Id, m_slot));
}

bool Rollout::wants(const core::Vec3& feet) const
{
    const std::int64_t distance = std::abs(feet.x - m_feet.x) + std::abs(feet.z - m_feet.z);
    const auto ticks = static_cast<int>(distance / std::max(kind().speed, 1));
    return m_archive->wants(m_bearing.group, m_clearings->placeAt(m_world, feet), m_vigour,
                            m_world.flow.step() + ticks);
}

const Clearing* Rollout::clearing() const
{
    return m_clearings ? m_clearings->at(Place::of(m_world, m_feet).cell) : nullptr;
}

bool Rollout::isReached(int slot) const
{
    const int number = entities().at(Column::Thing, slot);
    const bool isPlaced = number > 0 && number <= std::ssize(m_world.map().things);
    return !isPlaced || !roleOf(slot).isTarget() || roleOf(slot).isVisitor
        || m_archive->isReached(m_world.mapIndex, number);
}

std::optional<int> Rollout::lift()
{
    core::Space space = m_world.space();
    for (const int slot : core::solidsTouchedBy(m_slot, entities(), space)) {
        if (entities().kindOf(slot).behaviour != core::Behaviour::None && entities().baseOf(slot) < m_feet.y)
            return slot;
    }
    return std::nullopt;
}

bool Rollout::tick(const Gesture& gesture)
{
    m_isOver = m_isOver || isAimMet();
    if (m_isOver)
        return false;
    ++*m_ticks;
    m_route.add(gesture);
    const int vigour = m_vigour;
    const int rise = m_rise;
    const Moment before{m_world.mapIndex, m_feet, m_world.respawnPoints.safeUntil(m_slot)};
    m_isOver = !perform(m_world, gesture) || !readPlayer();
    *m_ticks += m_world.queue.skippedTicks;
    if (!m_archive)
        return !m_isOver;
    if (m_isOver) {
        noteEnd();
        return false;
    }
    noteIncidents(gesture, before, m_vigour < vigour);
    noteMeetings();
    m_isProgressInDoubt |= gesture.handling != Gesture::Handling::None;
    noteProgress(m_rise > std::max(rise, 0) && gesture.jump != Gesture::Jump::Press);
    return true;
}

void Rollout::noteEnd()
{
    if (isWon(m_world))
        return m_archive->noteWin(m_bearing, m_route);
    m_archive->noteHarm(m_bearing.place);
    m_archive->noteIncident(SearchArchive::Incident::Loss);
}

void Rollout::noteIncidents(const Gesture& gesture, const Moment& before, bool isWeaker)
{
    const bool isNewMap = m_world.mapIndex != before.map;
    const bool isFar
        = std::abs(m_feet.x - before.feet.x) + std::abs(m_feet.z - before.feet.z) > kind().speed * 4 + core::kBlock / 2
        || std::abs(m_feet.y - before.feet.y) > 2 * core::kBlock;
    const bool isHurt = !isNewMap && (isWeaker || m_world.respawnPoints.safeUntil(m_slot) > before.safeUntil);
    const bool hasDied = isHurt && (isFar || isAtHome(m_world, m_slot));
    // To walk over a joined edge is not to be moved.
    const bool wasMoved = !hasDied && (isNewMap ? !isJoinedTo(m_world.map(), before.map) : isFar);
    if (isHurt)
        m_archive->noteHarm(m_bearing.place);
    if (isNewMap) {
        m_archive->noteIncident(SearchArchive::Incident::NewMap);
        m_clearings = &m_archive->clearings().of(m_world, kind());
    }
    m_bearing.hasDied |= hasDied;
    m_bearing.wasMoved |= wasMoved;
    if (m_archive->setup().parent) {
        if (beginsToSave(m_world))
            m_archive->noteIncident(SearchArchive::Incident::Save);
        return;
    }
    m_bearing.steps.noteTick(m_world, gesture, before.feet);
    if (hasDied || wasMoved)
        m_bearing.steps.noteMove(hasDied);
}

bool Rollout::readPlayer()
{
    const std::optional<int> slot = playerIn(m_world);
    if (!slot)
        return false;
    m_slot = *slot;
    m_kind = entities().at(Column::Kind, m_slot);
    m_present = core::PresentKind(m_world, m_slot);
    m_feet = entities().vector(Column::X, m_slot);
    m_isGrounded = entities().at(Column::Grounded, m_slot) != 0;
    m_rise = entities().at(Column::Vy, m_slot);
    m_vigour = vigourOf(m_world, m_slot);
    return true;
}

void Rollout::noteMeetings()
{
    const int map = m_world.mapIndex;
    const std::vector<Role>& roles = goals().rolesOn(map);
    const core::Sweep around = core::sweepOf(entities(), m_slot).grown(core::kSkin + 1);
    entities().forEach([&](int slot) {
        const int number = entities().at(Column::Thing, slot);
        if (number <= 0 || number > std::ssize(roles) || !roles[number - 1].isTarget() || roles[number - 1].isVisitor
            || m_archive->isReached(map, number))
            return;
        bool isMet = roles[number - 1].isTalkedTo && core::talkingDistance(entities(), m_slot, slot)
            && core::isInSight(m_world.land(), entities(), m_slot, core::hullOf(entities(), m_slot), slot);
        const bool isSolid = entities().kindOf(slot).isSolid();
        if (!isMet && roles[number - 1].isTouched
            && around.overlaps(isSolid ? core::areaOfSolid(entities(), slot) : core::sweepOf(entities(), slot))) {
            core::Space space = m_world.space();
            const std::vector<int> met = core::thingsMetBy(m_slot, entities(), space);
            isMet = std::find(met.begin(), met.end(), slot) != met.end();
        }
        if (isMet) {
            m_archive->noteReached(map, number);
            ++m_discoveries;
        }
    });
}

void Rollout::noteProgress(bool isLaunched)
{
    const core::EventLog& eventLog = m_world.queue.log;
    const Digest pulse = pulseOf(m_world);
    m_isProgressInDoubt
        |= std::exchange(m_pulse, pulse) != pulse || !eventLog.begun.empty() || !eventLog.changed.empty();
    const core::Dialogue::Message* message = m_world.dialogue.shown();
    if (message ? !offersChoice(*message) || message->age > 0 : core::isInScene(m_world))
        return;
    // One that has just walked over an edge is on the next map a tick later.
    if (!message && core::nearbyMapAt(m_world, m_feet))
        return;

    bool isProgressNew = false;
    const Digest gist = m_progress->gist;
    if (std::exchange(m_isProgressInDoubt, false)) {
        ProgressKey progress(m_world, goals());
        isProgressNew = progress.whole != m_progress->whole;
        if (isProgressNew) {
            m_progress = std::make_shared<const ProgressKey>(std::move(progress));
            m_clearings = &m_archive->clearings().of(m_world, kind());
        }
    }
    const auto place = m_isGrounded ? std::optional(Place::of(m_world, m_feet)) : std::nullopt;
    const bool hasMoved = std::exchange(m_place, place) != place && place;
    if (!isProgressNew && !hasMoved && !isLaunched && !message)
        return;

    SearchArchive::Sighting sighting{
        m_world,      *m_progress, isProgressNew, m_progress->gist != gist, m_feet, m_isGrounded ? 0U : 1U,
        m_isGrounded, m_vigour,    clearing()};
    if (message) {
        sighting.variant = variantOf(*message);
    } else if (const std::optional<int> ridden = m_isGrounded ? lift() : std::nullopt) {
        // The way there and the way back.
        sighting.variant = entities().at(Column::Vx, *ridden) + entities().at(Column::Vz, *ridden) > 0 ? 0 : 2;
    }
    noteSighting(sighting);
}

void Rollout::noteSighting(const SearchArchive::Sighting& sighting)
{
    const SearchSetup& setup = m_archive->setup();
    const Place place = m_clearings->placeAt(m_world, m_feet);
    const bool isStep = !setup.parent && !m_world.dialogue.shown()
        && m_bearing.steps.noteRest({m_world, goals(), *m_progress, place, m_slot});
    const SearchArchive::News news
        = m_isAside ? SearchArchive::News::None : m_archive->note(sighting, m_bearing, m_route);
    m_nodes += news == SearchArchive::News::None ? 0 : 1;
    m_discoveries += news == SearchArchive::News::Discovery ? 1 : 0;
    if (isStep)
        m_archive->noteStep(m_bearing, m_route);
    if (setup.aim && news != SearchArchive::News::None && m_isGrounded && setup.aim(m_world, *m_progress, place))
        m_archive->noteWin(m_bearing, m_route);
}

} // namespace tsumiki::playtest
