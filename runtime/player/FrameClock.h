#pragma once

namespace tsumiki::player {

/// Turns real time into whole ticks, and the part of the next tick that a frame should show.
class FrameClock {
public:
    struct Step {
        int ticks = 0;
        double alpha = 1;
        double seconds = 0;
    };

    /// A long stall is not caught up on: the game slows down instead.
    Step advance(double seconds);

    /// How long a frame took to make. A run of slow ones makes the clock fall back, and a run of quick ones recovers.
    void noteCost(double milliseconds);
    /// How long after the last `advance` the next frame is due.
    double secondsBetweenFrames(double refreshRate) const;

private:
    double m_ticksOwed = 0;
    int m_run = 0;
    /// To one frame a tick, with nothing blended.
    bool m_hasFallenBack = false;
};

} // namespace tsumiki::player
