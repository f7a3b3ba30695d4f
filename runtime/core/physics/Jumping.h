#pragma once

#include "core/physics/Bodies.h"

namespace tsumiki::core {

bool holdsJump(const SeatInput& input);

/// When a played walker jumps, and how high, by its kind's `Feel`.
class Jumping {
public:
    /// Once a tick. Returns whether it has taken off.
    bool steer(Motion& walker, const Kind& kind, const SeatInput& input, bool mayJump = true);

    bool isValid() const;
    friend auto fieldsOf(Jumping& it) { return std::tie(it.m_graceLeft, it.m_waitLeft, it.m_airJumps, it.m_rise); }

private:
    /// Ticks for which it may still jump as from the ground, and for which a press still counts.
    int m_graceLeft = 0;
    int m_waitLeft = 0;
    /// Those since it last stood.
    int m_airJumps = 0;
    /// Its upward speed, while it is in a jump that can be cut short.
    int m_rise = 0;
};

/// What a player does with the keys in one leap forward.
struct LeapStyle {
    bool taps = false;
    bool runs = false;
    /// Each at the top of the one before.
    bool usesAirJumps = false;
};

/// Where its feet are at each tick of such a leap toward +x over level ground, from the take-off at the origin.
std::vector<Vec3> arcOf(const Kind& kind, LeapStyle style);

} // namespace tsumiki::core
