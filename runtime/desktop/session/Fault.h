#pragma once

#include "project/actions/LineKey.h"

namespace tsumiki {

/// Where in a game's scripts or events something was printed. The line is 0 where it is not known.
struct Place {
    QString file;
    int line = 0;
    LineKey event = {};
};

/// Why a match stopped.
struct Fault {
    /// Empty where no script is to blame.
    QString file;
    /// 0 where it is not known.
    int line = 0;
    QString message;
    /// The first line of events that the message names.
    LineKey event = {};
    /// No script has run, since the host is not confined and the game is not trusted.
    bool needsTrust = false;

    Place place() const { return {file, line, event}; }
    /// As in "game.js:12: TypeError: …".
    QString text() const;
};

} // namespace tsumiki
