#pragma once

#include "core/input/Input.h"

namespace tsumiki::core {

inline constexpr int kBreakTicks = 2 * kTicksPerSecond;

enum class Phase { Countdown, Play, Break, Over };

/// Where a match stands: its countdown, its best-of-N rounds with their breaks, and its winner.
class MatchFlow {
public:
    /// What a saved game keeps of it.
    struct Standing {
        int age = 0;
        int round = 1;
        std::array<int, kMaxSeats> wins = {};
    };

    explicit MatchFlow(int rounds = 1, int countdownTicks = 0);

    /// Lets one tick of the countdown or of a break go by. Returns true when a new round begins.
    bool wait();
    /// The first call in a round counts. `winner` is a seat or `kNoSeat`.
    void endRound(int winner);
    void endMatch(int winner);
    void countTick();
    /// Rounds and wins that this match could not have come to are passed over.
    void resume(const Standing& standing);

    Phase phase() const { return m_phase; }
    int waitLeft() const { return m_waitLeft; }
    int round() const { return m_round; }
    /// Ticks run in this round.
    int tick() const { return m_tick; }
    /// The same, with those before the saved game that the match goes on from. The rules' timers go by it.
    int age() const { return m_age; }
    /// Ticks run in this match. Input is stamped with it.
    int step() const { return m_step; }
    int wins(int seat) const { return m_wins[seat]; }
    int winner() const { return m_winner; }

    /// Of one that has been read.
    bool isValid() const;
    friend auto fieldsOf(MatchFlow& flow)
    {
        return std::tie(flow.m_phase, flow.m_waitLeft, flow.m_round, flow.m_tick, flow.m_step, flow.m_wins,
                        flow.m_winner, flow.m_age);
    }

private:
    int m_rounds;
    Phase m_phase;
    int m_waitLeft;
    int m_round = 1;
    int m_tick = 0;
    int m_age = 0;
    int m_step = 0;
    std::array<int, kMaxSeats> m_wins{};
    int m_winner = kNoSeat;
};

} // namespace tsumiki::core
