#pragma once

#include <QString>

namespace tsumiki {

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
