#pragma once

#include "tests/support/editor/MonkeyMoves.h"

namespace tsumiki {

/// Works a studio at random, and keeps count of what that has come to.
class Monkey {
public:
    Monkey(Studio& studio, quint32 seed);

    void act();
    /// Mostly, one of the `idleMoves`. Any other may be what that needs first.
    void tryAnIdleMove();
    /// The names of those that have never taken effect.
    QStringList idleMoves() const;

private:
    void make(const MonkeyMove& move);

    MonkeyHands m_hands;
    std::array<std::unique_ptr<MonkeyMover>, 9> m_movers;
    MonkeyMoves m_moves;
    /// The places in `m_moves`, each as often as its weight.
    QList<qsizetype> m_lots;
    QSet<QString> m_effective;
};

} // namespace tsumiki
