#pragma once

#include "player/Belongings.h"
#include "player/HudStatus.h"

#include <optional>
#include <string>
#include <vector>

namespace tsumiki::player {

/// A message as the rules have it. A picture's name is that of an image or of a sprite, and empty for none.
struct Speech {
    std::string text = {};
    std::string name = {};
    std::string face = {};
    std::vector<std::string> choices = {};
    int chosen = 0;
    /// The ticks for which it has been shown.
    int age = 0;
    /// It is answered by typing a text.
    bool isTyped = false;
    /// It rolls up the whole view.
    bool isCredits = false;
    TSUMIKI_FIELDS(Speech, text, name, face, choices, chosen, age, isTyped, isCredits)
};

/// Each is as in `#1b2140`. The rules leave empty what the author has not chosen.
struct BoxColours {
    std::string box = {};
    std::string text = {};
    std::string frame = {};
    TSUMIKI_FIELDS(BoxColours, box, text, frame)
    bool operator==(const BoxColours&) const = default;
};

struct Counter {
    std::string icon = {};
    std::string text = {};
    TSUMIKI_FIELDS(Counter, icon, text)
    bool operator==(const Counter&) const = default;
};

/// Its place is in shares of the view, from the middle to the right and down. A size of 1 fits it in the view.
struct EventPicture {
    std::string name = {};
    int number = 1;
    double x = 0;
    double y = 0;
    double size = 1;
    double opacity = 1;
    TSUMIKI_FIELDS(EventPicture, name, number, x, y, size, opacity)
    bool operator==(const EventPicture&) const = default;
};

/// What events lay over the picture, and play.
struct EventOverlay {
    std::optional<Speech> speech = {};
    BoxColours colours = {};
    std::vector<Counter> counters = {};
    /// The last is on top.
    std::vector<EventPicture> pictures = {};
    std::string music = {};
    /// The ticks for which that has played.
    int musicAge = 0;
    std::string ambient = {};
    /// The latest, which may be over, and the ticks since it began.
    std::string jingle = {};
    int jingleAge = 0;
    /// A door's fade and an event's, each from 0 to 1, which is black.
    double fade = 0;
    double darkness = 0;
    /// As 0xRRGGBB.
    int tint = 0;
    double tintStrength = 0;
    /// Whether a scene is playing, which can be skipped.
    bool isInScene = false;
    TSUMIKI_FIELDS(EventOverlay, speech, colours, counters, pictures, music, musicAge, ambient, jingle, jingleAge, fade,
                   darkness, tint, tintStrength, isInScene)
};

struct Label {
    std::string text;
    /// 0 is the top left and 8 the bottom right, row by row.
    int anchor = 0;
    TSUMIKI_FIELDS(Label, text, anchor)
};

struct SeatStatus {
    /// Empty for a person who gave none.
    std::string name = {};
    int wins = 0;
    TSUMIKI_FIELDS(SeatStatus, name, wins)
};

/// What the player is told of a frame. `display.ts` fills it in, by the TypeScript that the build makes of this. A game
/// may have forged it, so its texts are of any length and its numbers of any size.
struct Status {
    /// Ticks run in the whole match.
    int step = 0;
    int countLeft = 0;
    bool isInBreak = false;
    bool isOver = false;
    SeatStatus first = {};
    SeatStatus second = {};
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
    /// Those since the last frame, each name once.
    std::vector<std::string> effects = {};
    EventOverlay eventOverlay = {};
    Vitals vitals = Vitals();
    Whereabouts whereabouts = Whereabouts();
    Belongings belongings = {};
    /// As JSON, where the game has been saved since the last frame.
    std::string savedGame = {};
    /// Likewise, where the frame's plan has asked for it, and on another map. Empty at a moment that cannot be saved.
    std::optional<std::string> askedSave = {};
    TSUMIKI_FIELDS(Status, step, countLeft, isInBreak, isOver, first, second, winner, score, resultText, saved, turn,
                   yaw, pitch, turns, usesMouseLook, hasCrosshair, labels, effects, eventOverlay, vitals, whereabouts,
                   belongings, savedGame, askedSave)
};

} // namespace tsumiki::player
