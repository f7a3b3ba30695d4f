#pragma once

#include "core/events/MapMemories.h"
#include "core/events/ScreenEffects.h"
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

    /// The camera on its way to the thing in focus, in a time that an event has set.
    struct Pan {
        Vec3 from = {};
        /// As `pullShare`.
        Tween pull = {};
    };

    /// With none, one that an event began goes on.
    void playMusicOfMap(const Name& asset);
    /// `place` is where that thing is. With no `ticks`, the camera takes its usual short glide.
    void pointCamera(Subject thing, const std::optional<Vec3>& place, int ticks);
    /// How far the camera has left the player for the focus, in thousandths.
    int pullShare() const { return pan.pull.isUnderWay() ? pan.pull.value() : pull * kMilli / kPullTicks; }
    /// Drops what belongs to the map that is left.
    void leaveMap();
    /// Fades in, where no event can be counted on to do so.
    void endDarkness() { darkness.moveTo(0, kFadeTicks); }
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
    Pictures pictures = {};
    std::array<Part, kMaxSeats> parts = {};
    /// The thing that the camera is drawn to, where that is, and for how many of `kPullTicks` it has been.
    Subject focus = kMapItself;
    Vec3 focusPoint = {};
    int pull = 0;
    /// Ticks left.
    int shake = 0;
    /// Of a door's fade.
    int fade = 0;
    Pan pan = {};
    /// An event's fade, in thousandths.
    Tween darkness = {};
    Tint tint = {};
    /// By the entity's id.
    std::map<int, ShownEmote> emotes = {};
    Name ambient = {};
    /// The latest, and the ticks since it began. Only a window knows how long a sound is.
    Name jingle = {};
    int jingleAge = 0;
    EventWeather weather = {};

    template<typename Facts> void listFacts(Facts& facts)
    {
        facts.each(u"picture", pictures.shown);
        facts.one(u"parts", parts);
        facts.one(u"camera", focus, focusPoint, pull, shake, fade, pan);
        facts.one(u"screen", darkness, tint);
        facts.each(u"emote", emotes);
        facts.one(u"sounds", ambient, jingle, jingleAge);
        facts.one(u"weather", weather);
    }
};

} // namespace tsumiki::core
