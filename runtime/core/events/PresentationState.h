#pragma once

#include "core/events/MapMemories.h"
#include "core/input/Input.h"

namespace tsumiki::core {

inline constexpr int kFadeTicks = 14;
inline constexpr int kPullTicks = 15;

/// What events have asked to be seen and heard. No rule goes by it.
struct PresentationState {
    /// Of a seat's entity. It goes along through doors.
    struct Part {
        LookOverride lookOverride = {};
        bool isHidden = false;
    };

    /// With none, one that an event began goes on.
    void playMusicOfMap(const Name& asset);
    /// `focusPlace` is where the thing in focus is now, if it is anywhere.
    void passTick(const std::optional<Vec3>& focusPlace);
    bool isValid() const;
    /// The ticks for which the music has played.
    int musicAge() const { return music == heardMusic ? heardTicks : 0; }

    Name music = {};
    Name defaultMusic = {};
    /// That of the last tick, and for how many it had then played.
    Name heardMusic = {};
    int heardTicks = 0;
    Name picture = {};
    std::array<Part, kMaxSeats> parts = {};
    /// The thing that the camera is drawn to, where that is, and for how many of `kPullTicks` it has been.
    Subject focus = kMapItself;
    Vec3 focusPoint = {};
    int pull = 0;
    /// Ticks left.
    int shake = 0;
    int fade = 0;

    template<typename Facts> void listFacts(Facts& facts)
    {
        facts.one(u"picture", picture);
        facts.one(u"parts", parts);
        facts.one(u"camera", focus, focusPoint, pull, shake, fade);
    }
};

} // namespace tsumiki::core
