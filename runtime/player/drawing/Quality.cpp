#include "Quality.h"

#include <algorithm>
#include <array>
#include <utility>

namespace tsumiki::player {

namespace {

/// Each has half the pixels of the one before.
constexpr std::array kResolutions{1.0, 0.7, 0.5};
constexpr double kTooSlowMilliseconds = 34;
constexpr int kFramesToJudge = 15;

} // namespace

void Quality::noteDraw(double milliseconds)
{
    // The quickest of a run counts, so that a stall, such as a new shader's, changes nothing.
    m_quickest = m_frames == 0 ? milliseconds : std::min(m_quickest, milliseconds);
    m_frames = (m_frames + 1) % kFramesToJudge;
    if (m_frames == 0)
        decide(m_quickest);
}

double Quality::resolution() const
{
    return kResolutions[m_level];
}

void Quality::decide(double milliseconds)
{
    const double before = std::exchange(m_costBefore, 0);
    if (before > 0 && milliseconds > 0.95 * before) {
        --m_level;
        m_isFutile = true;
    } else if (milliseconds <= kTooSlowMilliseconds) {
        m_isFutile = false;
        if (m_level > 0 && 2 * milliseconds < kTooSlowMilliseconds)
            --m_level;
    } else if (!m_isFutile && m_level + 1 < std::ssize(kResolutions)) {
        ++m_level;
        m_costBefore = milliseconds;
    }
}

} // namespace tsumiki::player
