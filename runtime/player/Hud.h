#pragma once

#include "player/Description.h"
#include "player/EventOverlay.h"
#include "player/Translator.h"

#include <optional>

namespace tsumiki::player {

inline constexpr int kTopRight = 2;

struct Label {
    std::string text;
    /// 0 is the top left and 8 the bottom right, row by row.
    int anchor = 0;
    TSUMIKI_FIELDS(Label, text, anchor)
};

struct Rival {
    /// Empty for a person who gave none.
    std::string name = {};
    int wins = 0;
    TSUMIKI_FIELDS(Rival, name, wins)
};

/// Where a match stands at a frame. Its texts are a game's, of any length.
struct Progress {
    /// Ticks run in the whole match.
    int step = 0;
    int countLeft = 0;
    bool isInBreak = false;
    bool isOver = false;
    Rival first = {};
    Rival second = {};
    std::optional<int> winner = {};
    std::string score = {};
    std::string resultText = {};
    /// `g.saved` as JSON, where it has changed since the last frame, and once the match is over.
    std::string saved = {};

    /// The seat of the person whose turn it is at the pointer.
    int turn = 0;
    int yaw = 0;
    int pitch = 0;
    /// Grows when the rules, not the mouse, set where the seat looks.
    int turns = 0;
    bool usesMouseLook = false;
    bool hasCrosshair = false;

    std::vector<Label> labels = {};
    /// Those since the last frame.
    std::vector<std::string> effects = {};
    EventOverlay eventOverlay = {};
    /// As JSON, where the game has been saved since the last frame.
    std::string savedGame = {};
    TSUMIKI_FIELDS(Progress, step, countLeft, isInBreak, isOver, first, second, winner, score, resultText, saved, turn,
                   yaw, pitch, turns, usesMouseLook, hasCrosshair, labels, effects, eventOverlay, savedGame)
};

/// What lies over a running match.
struct Hud {
    /// The text at each anchor.
    std::vector<std::string> labels = std::vector<std::string>(9);
    std::string countdown = {};
    std::string standing = {};
    std::string hint = {};
    bool hasCrosshair = false;
    std::optional<MessageBox> box = {};
    std::vector<Counter> counters = {};
    std::string picture = {};
    double fade = 0;
    /// These are for fingers.
    bool hasPauseButton = false;
    bool hasStick = false;
    std::vector<PadKey> keys = {};
    TSUMIKI_FIELDS(Hud, labels, countdown, standing, hint, hasCrosshair, box, counters, picture, fade, hasPauseButton,
                   hasStick, keys)
    bool operator==(const Hud&) const = default;
};

/// The most characters of a game's that are shown as one text.
inline constexpr std::size_t kLongestText = 2000;

/// Labels, the crosshair, what events show and, with `drawsCountdown`, the 3-2-1 and the standing between rounds. The
/// message box is a `Pager`'s to fill in.
Hud hudOf(const Translator& tr, const Progress& progress, bool drawsCountdown);
/// Under those that its anchor has.
void addLabel(Hud& hud, const Label& label);
/// The game's own buttons for a touch screen, and the usual ones that those do not replace.
std::vector<PadKey> padKeysOf(const Translator& tr, const Description& game, bool dragTurnsCamera);
std::string nameOfSeat(const Translator& tr, const Progress& progress, int seat);
/// As in "Aki  2 – 1  CPU".
std::string standingOf(const Translator& tr, const Progress& progress);

} // namespace tsumiki::player
