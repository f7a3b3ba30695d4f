#pragma once

#include "player/Description.h"
#include "player/Pager.h"
#include "player/Translator.h"

#include <optional>

namespace tsumiki::player {

inline constexpr int kTopRight = 2;
/// In pixels. A narrower view has no room for a boss's bar between its corners.
inline constexpr double kNarrowView = 600;

/// What lies over a running match. It is made at every frame, and its parts are built only when it has changed.
struct Hud {
    /// The text at each anchor.
    std::vector<std::string> labels = std::vector<std::string>(9);
    std::string countdown = {};
    std::string standing = {};
    std::string hint = {};
    bool hasCrosshair = false;
    std::optional<MessageBox> box = {};
    std::vector<Counter> counters = {};
    Vitals vitals = Vitals();
    HealthLook healthLook = HealthLook::Hearts;
    /// Empty for none.
    std::string minimap = {};
    std::string mapTitle = {};
    double mapTitleOpacity = 0;
    bool isNarrow = false;
    std::vector<EventPicture> pictures = {};
    double fade = 0;
    /// As 0xRRGGBB.
    int tint = 0;
    double tintStrength = 0;
    /// These are for fingers. In a scene, the stick and the keys are not shown.
    bool isInScene = false;
    bool hasPauseButton = false;
    bool hasStick = false;
    std::vector<PadKey> keys = {};
    bool operator==(const Hud&) const = default;
};

/// The most characters of a game's that are shown as one text.
inline constexpr std::size_t kLongestText = 2000;

/// An event's fade takes the score, the health and the help with it.
bool isDark(const EventOverlay& eventOverlay);
/// Labels, the crosshair, what events show and, with `drawsCountdown`, the 3-2-1 and the standing between rounds. The
/// message box is a `Pager`'s to fill in.
Hud hudOf(const Translator& tr, const Status& status, bool drawsCountdown);
/// Under those that its anchor has.
void addLabel(Hud& hud, const Label& label);
/// The game's own buttons for a touch screen, and those for the usual keys and its events' keys that they do not
/// replace.
std::vector<PadKey> padKeysOf(const Translator& tr, const Description& game, bool dragTurnsCamera);
/// The keys that its events listen for, and that no button of a gamepad is left for.
std::vector<PadKey> keysLeftOffPad(const Translator& tr, const Description& game);
std::string nameOfSeat(const Translator& tr, const Status& status, int seat);
/// As in "Aki  2 – 1  CPU".
std::string standingOf(const Translator& tr, const Status& status);

} // namespace tsumiki::player
