#include "core/match/MatchFlow.h"

#include <algorithm>

namespace tsumiki::core {

MatchFlow::MatchFlow(int rounds, int countdownTicks)
    : m_rounds(rounds), m_phase(countdownTicks > 0 ? Phase::Countdown : Phase::Play), m_waitLeft(countdownTicks)
{
}

bool MatchFlow::wait()
{
    if (m_waitLeft == 0 || --m_waitLeft > 0)
        return false;
    const bool wasBreak = m_phase == Phase::Break;
    m_phase = Phase::Play;
    if (wasBreak) {
        ++m_round;
        m_tick = m_age = 0;
    }
    return wasBreak;
}

void MatchFlow::endRound(int winner)
{
    if (m_phase == Phase::Break || m_phase == Phase::Over)
        return;
    if (winner != kNoSeat)
        ++m_wins[winner];
    if (m_round < m_rounds && std::max(m_wins[0], m_wins[1]) <= m_rounds / 2) {
        m_phase = Phase::Break;
        m_waitLeft = kBreakTicks;
    } else if (m_wins[0] == m_wins[1]) {
        endMatch(kNoSeat);
    } else {
        endMatch(m_wins[0] > m_wins[1] ? 0 : 1);
    }
}

void MatchFlow::endMatch(int winner)
{
    if (m_phase == Phase::Over)
        return;
    m_phase = Phase::Over;
    m_waitLeft = 0;
    m_winner = winner;
}

void MatchFlow::countTick()
{
    ++m_tick;
    ++m_age;
    ++m_step;
}

void MatchFlow::resume(const Standing& standing)
{
    m_age = std::clamp(standing.age, 0, kMaxSpeed);
    const auto [first, second] = standing.wins;
    if (standing.round <= m_rounds && std::min(first, second) >= 0 && first + second < standing.round) {
        m_round = standing.round;
        m_wins = standing.wins;
    }
}

bool MatchFlow::isValid() const
{
    constexpr int longestWait = 60 * kTicksPerSecond;
    const auto isUpTo = [](int value, int most) { return value >= 0 && value <= most; };
    const bool waits = m_phase == Phase::Countdown || m_phase == Phase::Break;
    return (waits || m_phase == Phase::Play || m_phase == Phase::Over) && waits == (m_waitLeft > 0)
        && isUpTo(m_waitLeft, longestWait) && isUpTo(m_round, m_rounds) && isUpTo(m_step, kMaxCoordinate)
        && isUpTo(m_age, kMaxCoordinate) && isUpTo(m_tick, m_step) && isUpTo(m_wins[0], m_rounds)
        && isUpTo(m_wins[1], m_rounds) && m_winner >= kNoSeat && m_winner < kMaxSeats;
}

} // namespace tsumiki::core
