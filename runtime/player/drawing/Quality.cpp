#include "player/drawing/Quality.h"

#include <algorithm>
#include <array>
#include <utility>

namespace tsumiki::player {

namespace {

/// Each has half the pixels of the one before.
constexpr std::array kResolutions{1.0, 0.7, 0.5};
constexpr double kTooSlowMilliseconds = 28;
constexpr int kFramesToJudge = 15;
/// Those of a `Detail`.
constexpr int kEffects = 3;
/// An effect goes sooner than pixels do, because the quickest frame that is judged is quicker than most.
constexpr double kTooSlowForEffects = 25;
constexpr double kHopelessMilliseconds = 50;
constexpr int kFramesToDespair = 3;
/// Past this, giving them up one by one would only keep the player waiting.
constexpr double kBeyondAnyEffect = 150;

} // namespace

double scaleFor(const Detail& detail, bool isPolished, double pixels)
{
    // More than these are too small for their edges to show.
    constexpr double mostPixels = 2560 * 1600;
    return isPolished && detail.smoothsEdges && pixels <= mostPixels ? 2 : detail.resolution;
}

Quality::Quality(QualityChoice choice, bool isPolished)
    : m_isAutomatic(choice == QualityChoice::Automatic), m_isPolished(isPolished)
{
    m_effectsGivenUp = choice == QualityChoice::Low ? kEffects : choice == QualityChoice::Medium ? 1 : 0;
    m_level = choice == QualityChoice::Low ? 1 : 0;
}

void Quality::noteDraw(double milliseconds)
{
    const bool hasEffects = m_isPolished && m_effectsGivenUp < kEffects;
    // The first frames of a game have little in them, and must not vouch for the rest.
    if (hasEffects && milliseconds > std::max(kHopelessMilliseconds, 3 * m_quickest))
        m_frames = 0;
    // The quickest of a run counts, so that a stall, such as a new shader's, changes nothing.
    m_quickest = m_frames++ == 0 ? milliseconds : std::min(m_quickest, milliseconds);
    if (m_frames < (hasEffects && m_quickest > kHopelessMilliseconds ? kFramesToDespair : kFramesToJudge))
        return;
    m_frames = 0;
    const bool wasUnsmoothed = !std::exchange(m_hasJudged, true);
    if (m_isAutomatic && hasEffects && m_quickest > kBeyondAnyEffect)
        m_effectsGivenUp = kEffects;
    else if (m_isAutomatic && hasEffects && wasUnsmoothed && m_quickest > kTooSlowForEffects)
        m_effectsGivenUp = 2;
    else if (m_isAutomatic && hasEffects)
        m_effectsGivenUp += m_quickest > kTooSlowForEffects ? 1 : 0;
    else if (m_isAutomatic)
        decideResolution(m_quickest);
}

Detail Quality::detail(bool standsStill) const
{
    const bool isOnTrial = m_isAutomatic && !m_hasJudged && !standsStill;
    return {kResolutions[m_level], m_effectsGivenUp < 1 && !isOnTrial, m_effectsGivenUp < 2, m_effectsGivenUp < 3};
}

void Quality::decideResolution(double milliseconds)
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
