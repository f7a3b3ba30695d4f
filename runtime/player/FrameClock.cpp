#include "player/FrameClock.h"

#include "core/base/Units.h"

#include <algorithm>

namespace tsumiki::player {
namespace {

constexpr double kLongestStepSeconds = 0.25;
// A frame's cost includes its wait for a 60 Hz display, so both lie above that.
constexpr double kSlowMilliseconds = 26;
constexpr double kQuickMilliseconds = 19;
constexpr int kFramesToDecide = 45;

} // namespace

FrameClock::Step FrameClock::advance(double seconds)
{
    seconds = std::min(seconds, kLongestStepSeconds);
    m_ticksOwed += seconds * core::kTicksPerSecond;
    const auto ticks = static_cast<int>(m_ticksOwed);
    m_ticksOwed -= ticks;
    return {ticks, m_hasFallenBack ? 1 : m_ticksOwed, seconds};
}

void FrameClock::noteCost(double milliseconds)
{
    const bool arguesForChange = m_hasFallenBack ? milliseconds < kQuickMilliseconds : milliseconds > kSlowMilliseconds;
    m_run = arguesForChange ? m_run + 1 : 0;
    if (m_run == kFramesToDecide) {
        m_hasFallenBack = !m_hasFallenBack;
        m_run = 0;
    }
}

double FrameClock::secondsBetweenFrames(double refreshRate) const
{
    // A little under the display's period, so that the display sets the pace wherever it can.
    return m_hasFallenBack ? (1 - m_ticksOwed) / core::kTicksPerSecond : 0.9 / std::max(refreshRate, 30.0);
}

} // namespace tsumiki::player
