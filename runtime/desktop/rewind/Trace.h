#pragma once

#include "project/storage/Replay.h"

#include <QVector3D>

namespace tsumiki {

/// An entity, whose id means it only within one round.
struct Followed {
    QString id;
    int round = 1;

    bool operator==(const Followed&) const = default;
};

/// Where Player 1 has got to.
struct TracedCell {
    int tick = 0;
    QString map = {};
    /// Nothing while it is on none.
    std::optional<core::Cell> cell = {};
};

/// What is known of the ticks of a match. Each note is filed under the count of ticks once it had happened.
struct Trace {
    /// It tells of the ticks after `from`, up to `to`.
    int from = 0;
    int to = 0;
    /// Where the rules are: later than `to` while a kept moment is shown.
    int rulesAt = 0;
    bool isOver = false;
    /// By Player 1.
    bool isWon = false;
    Hashes hashes;
    /// The last of each tick's effects.
    std::map<int, QString> effects;
    std::map<int, QString> errors;
    /// The owners of the events that began, as a line, and the variables that changed.
    std::map<int, QString> events;
    std::map<int, QStringList> changes;
    /// Where the followed entity was, in blocks.
    std::map<int, QVector3D> path;
    /// Only for a `Run` that `tracksPlayer`, and `adopt` keeps neither: Player 1's cell at `from` and each new one, and
    /// the ticks that cost it a life.
    std::vector<TracedCell> cells;
    std::vector<int> deaths;

    /// The last tick up to `tick` that changed it.
    std::optional<int> lastChangeOf(const QString& variable, int tick) const;
    /// Replaces what was known of those ticks.
    void adopt(const Trace& part);
    void forgetAfter(int tick);
};

/// Throws `std::exception` for a malformed one.
Trace readTrace(const Json& header);

} // namespace tsumiki
