#include "playtest/Track.h"

#include "core/rules/Encounters.h"
#include "playtest/Rollout.h"

namespace tsumiki::playtest {
namespace {

using Hold = Footprint::Hold;

/// A door or a touch may come this many ticks early or late.
constexpr int kTicksOfSlack = 4;
constexpr int kTicksToSteerBack = core::kTicksPerSecond;
constexpr int kMostToSitThrough = 600 * core::kTicksPerSecond;
/// So that whoever watches can read it.
constexpr int kTicksToRead = 40;

Hold holdIn(const core::World& world)
{
    const core::Dialogue::Message* message = world.dialogue.shown();
    if (!message)
        return core::isInScene(world) ? Hold::Scene : Hold::None;
    return message->isShop || message->isTyped || !message->speech.choices.empty() ? Hold::Question : Hold::Message;
}

bool fits(const Footprint& now, const Footprint& then)
{
    const auto apart = [](int a, int b) { return std::abs(std::int64_t{a} - b); };
    return now.place.map == then.place.map && now.hold == then.hold
        && std::max({apart(now.feet.x, then.feet.x), apart(now.feet.y, then.feet.y), apart(now.feet.z, then.feet.z)})
        <= 3 * core::kBlock / 2;
}

} // namespace

Footprint Footprint::of(const core::World& world, const Gesture& gesture)
{
    const std::optional<int> slot = playerIn(world);
    const core::Vec3 feet = slot ? world.entities.vector(core::Column::X, *slot) : core::Vec3();
    return {.gesture = gesture,
            .place = Place::of(world, feet),
            .feet = feet,
            .isGrounded = slot && world.entities.at(core::Column::Grounded, *slot) != 0,
            .hold = holdIn(world)};
}

Track trackOf(core::World start, const Route& route)
{
    Track track;
    track.reserve(route.ticks() + 1);
    route.follow([&](const Gesture& gesture) {
        track.push_back(Footprint::of(start, gesture));
        return perform(start, gesture);
    });
    track.push_back(Footprint::of(start));
    return track;
}

std::optional<Gesture> TrackFollower::next(const core::World& world)
{
    const std::optional<int> slot = playerIn(world);
    if (!slot)
        return std::nullopt;
    ++m_ticksOff;
    const Footprint now = Footprint::of(world);
    const bool isAtEnd = m_tick + 1 >= std::ssize(m_track);
    if (isAtEnd || !fits(now, m_track[m_tick])) {
        const bool isLate = m_tick > 0 && fits(now, m_track[m_tick - 1]) && m_ticksOff <= kTicksOfSlack;
        if (std::optional<Gesture> step = isLate ? stepFurther() : std::nullopt)
            return step;
        if (const std::optional<int> later = soonestFitting(now)) {
            m_tick = *later;
        } else if ((now.hold == Hold::Message || now.hold == Hold::Scene) && ++m_ticksSatThrough <= kMostToSitThrough) {
            m_ticksOff = 0;
            return Gesture{.talks = now.hold == Hold::Message && world.dialogue.shown()->age >= kTicksToRead,
                           .skips = core::isInScene(world)};
        } else {
            return std::nullopt;
        }
        m_ticksOff = 0;
    }

    const Footprint& then = m_track[m_tick];
    const bool isBeside = now.isFree() && then.isFree() && now.feet != then.feet;
    if (isBeside && then.gesture.talks) {
        // A run talks from as far off as it can.
        const bool isTooFar = !core::whoWouldTalkTo(world, *slot) && m_ticksOff <= kTicksOfSlack;
        if (std::optional<Gesture> step = isTooFar ? stepFurther() : std::nullopt)
            return step;
    } else if (isBeside) {
        const std::int16_t back = headingToward(now.feet, then.feet, core::PresentKind(world, *slot).get().speed);
        if (back != Gesture::kStill)
            return m_ticksOff <= kTicksToSteerBack ? std::optional(Gesture{.heading = back}) : std::nullopt;
    }
    m_ticksOff = 0;
    ++m_tick;
    return then.gesture;
}

std::optional<int> TrackFollower::soonestFitting(const Footprint& now) const
{
    for (int tick = m_tick, walked = 0; tick + 1 < std::ssize(m_track) && walked <= kTicksOfSlack; ++tick) {
        if (fits(now, m_track[tick]))
            return tick;
        // Its answer will be needed once the message has been read.
        if (m_track[tick].hold == Hold::Question && now.hold != Hold::None)
            break;
        walked += m_track[tick].hold == Hold::None ? 1 : 0;
    }
    return std::nullopt;
}

std::optional<Gesture> TrackFollower::stepFurther() const
{
    // A touch takes effect a tick late.
    for (int tick = m_tick - 1; tick >= std::max(m_tick - 2, 0); --tick) {
        if (const Footprint& before = m_track[tick];
            before.hold == Hold::None && before.gesture.heading != Gesture::kStill)
            return Gesture{.heading = before.gesture.heading, .runs = before.gesture.runs};
    }
    return std::nullopt;
}

} // namespace tsumiki::playtest
