#include "tests/support/editor/Monkey.h"

namespace tsumiki {

Monkey::Monkey(Studio& studio, quint32 seed)
    : m_hands(studio, seed), m_movers{mapMover(studio, m_hands),   houseMover(studio, m_hands),
                                      worldMover(studio, m_hands), pixelMover(studio, m_hands),
                                      findMover(studio, m_hands),  regionMover(studio, m_hands),
                                      viewMover(studio, m_hands),  runMover(studio, m_hands),
                                      studioMover(studio, m_hands)}
{
    for (const auto& mover : m_movers)
        m_moves << mover->moves();
    for (qsizetype place = 0; place < m_moves.size(); ++place)
        m_lots << QList<qsizetype>(m_moves[place].weight, place);
}

void Monkey::act()
{
    make(m_moves[m_hands.pick(m_lots)]);
}

void Monkey::tryAnIdleMove()
{
    MonkeyMoves idle = m_moves;
    idle.removeIf([this](const MonkeyMove& move) { return m_effective.contains(move.name); });
    if (idle.isEmpty() || m_hands.roll(4) == 0)
        return act();
    make(m_hands.pick(idle));
}

QStringList Monkey::idleMoves() const
{
    QStringList names;
    for (const MonkeyMove& move : m_moves) {
        if (!m_effective.contains(move.name))
            names << move.name;
    }
    return names;
}

void Monkey::make(const MonkeyMove& move)
{
    if (move.attempt())
        m_effective << move.name;
    m_hands.settle();
}

} // namespace tsumiki
