#pragma once

#include "playtest/ReachabilityGraph.h"
#include "playtest/Route.h"

namespace tsumiki::playtest {

/// A tick of a run: how things stand before it, and what is done in it.
struct Footprint {
    /// What keeps the player from walking. A shop, and a text to type, count as questions.
    enum class Hold : std::uint8_t { None, Scene, Message, Question };

    static Footprint of(const core::World& world, const Gesture& gesture = {});
    bool isFree() const { return isGrounded && hold == Hold::None; }

    Gesture gesture = Gesture();
    Place place = Place();
    core::Vec3 feet = core::Vec3();
    bool isGrounded = false;
    Hold hold = Hold::None;
};

/// A route with where it led, tick by tick, so that it can be followed under other rules or from another moment. The
/// last footprint is where it ends, and does nothing.
using Track = std::vector<Footprint>;

Track trackOf(core::World start, const Route& route);

/// Follows a track in a match that may go otherwise than the track's did. It steers back when it is beside the track,
/// reads through messages that have been added, and leaves out what was done in those that are gone.
class TrackFollower {
public:
    TrackFollower(const Track& track, int tick) : m_track(track), m_tick(tick) {}

    /// What to do in the next tick. Nothing once the track has ended, or cannot be got back to.
    std::optional<Gesture> next(const core::World& world);
    /// The footprint that it has got to.
    int tick() const { return m_tick; }

private:
    /// The first footprint from here on that fits `now`, if that is soon.
    std::optional<int> soonestFitting(const Footprint& now) const;
    /// The walk that led to this footprint, once more: what it was to touch or talk to may be a little further on.
    std::optional<Gesture> stepFurther() const;

    const Track& m_track;
    int m_tick;
    /// Since it last did as the track does.
    int m_ticksOff = 0;
    /// In messages and scenes that the track does not have.
    int m_ticksSatThrough = 0;
};

} // namespace tsumiki::playtest
