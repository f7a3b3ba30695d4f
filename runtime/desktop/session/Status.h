#pragma once

#include "common/Json.h"
#include "core/input/Input.h"
#include "core/match/MatchFlow.h"
#include "player/EventOverlay.h"

#include <QStringList>

#include <array>

namespace tsumiki {

struct Label {
    QString text;
    /// 0 is the top left and 8 the bottom right, row by row.
    int anchor = 0;
};

/// Where a match stands at a frame, and what the window is to show over the picture.
struct Status {
    /// A warm-up is a countdown that never begins.
    core::Phase phase = core::Phase::Countdown;
    /// Ticks run in this round, and in the whole match.
    int tick = 0;
    int step = 0;
    int countLeft = 0;
    int winner = core::kNoSeat;
    std::array<int, core::kMaxSeats> wins{};
    /// Empty for a person who gave none.
    std::array<QString, core::kMaxSeats> names;
    /// The seat of the person whose turn it is at the pointer.
    int turn = 0;
    QString score;
    QString resultText;
    /// `g.saved` as JSON, once the match is over.
    QByteArray saved;

    core::Look look;
    /// Grows when the rules, not the mouse, set `look`.
    int turns = 0;
    bool usesMouseLook = false;
    bool hasCrosshair = false;

    std::vector<Label> labels;
    /// The effects since the last frame, each name once.
    QStringList effects;
    player::EventOverlay eventOverlay;
    /// As JSON, where the game has been saved since the last frame.
    QByteArray savedGame;
};

/// Throws `std::exception` for a malformed one.
Status readStatus(const Json& header);

/// Where in a game's scripts something was printed. The line is 0 where it is not known.
struct Place {
    QString file;
    int line = 0;
};

/// Why a match stopped.
struct Fault {
    /// Empty where no script is to blame.
    QString file;
    /// 0 where it is not known.
    int line = 0;
    QString message;

    /// As in "game.js:12: TypeError: …".
    QString text() const;
};

} // namespace tsumiki
