#include "desktop/rewind/Seeker.h"

namespace tsumiki {

namespace {

constexpr int kFirstStride = 128;
constexpr int kShortestStride = 8;
constexpr int kLongestStride = 16'384;
constexpr int kStrideMilliseconds = 50;
/// The lagging simulation is sent this many ticks at a time.
constexpr int kTrailingStep = 15;

} // namespace

void Seeker::noteStart()
{
    const bool keepsPast = m_keepsPast;
    *this = {};
    m_keepsPast = keepsPast;
}

bool Seeker::noteTrace(const Trace& part)
{
    m_position = part.to;
    m_rulesAt = part.rulesAt;
    return m_draws;
}

void Seeker::forgetAfter(Session& session, int tick)
{
    m_approached.reset();
    if (m_keepsPast && session.isSelfContained())
        session.forgetAfter(tick);
    else
        needRulesAt(tick);
}

Seeker::Next Seeker::headFor(Session& session, int target)
{
    if (m_mustRestart || m_areRulesAhead)
        return goBack(session, target);
    if (m_keepsPast && m_approached != target)
        return approach(session, target);
    return target < m_position ? goBack(session, target) : Next::Run;
}

Seeker::Next Seeker::goBack(Session& session, int target)
{
    const std::optional<int> laggingAt = m_mustRestart ? std::nullopt : m_laggingAt;
    noteStart();
    m_isFresh = true;
    if (!laggingAt || *laggingAt > target) {
        m_approached = target;
        return Next::Restart;
    }
    // Only its answer tells how far it has really got.
    m_position = m_rulesAt = *laggingAt;
    session.promoteLagging();
    return approach(session, target);
}

Seeker::Next Seeker::approach(Session& session, int target)
{
    m_approached = target;
    m_draws = false;
    session.approach(target);
    return Next::Wait;
}

int Seeker::strideToward(int target)
{
    if (!m_sinceStride.isValid())
        m_stride = kFirstStride;
    else if (m_sinceStride.elapsed() < kStrideMilliseconds / 2)
        m_stride = std::min(2 * m_stride, kLongestStride);
    else if (m_sinceStride.elapsed() > 2 * kStrideMilliseconds)
        m_stride = std::max(m_stride / 2, kShortestStride);
    m_sinceStride.start();
    return std::min(target - m_position, m_stride);
}

void Seeker::run(Session& session, const Replay& replay, Run run, int target)
{
    m_askedUntil = m_position + run.ticks;
    m_rulesAt = std::max(m_rulesAt, m_askedUntil);
    m_isFresh = false;
    m_draws = run.view.has_value();
    if (m_draws) {
        m_approached.reset();
        m_sinceStride.invalidate();
    }
    run.recorded = replay.between(m_position, m_askedUntil);
    if (m_keepsPast)
        run.keepsFrom = std::max(target - kKeptTicks, 0);
    session.run(run);
}

void Seeker::runBehind(Session& session, const Replay& replay)
{
    const int from = m_laggingAt.value_or(0);
    const int until = m_rulesAt - kKeptTicks;
    const bool isNeeded = m_keepsPast && !m_mustRestart && !m_areRulesAhead && !session.isSelfContained();
    if (!isNeeded || until < from + kTrailingStep)
        return;
    if (!m_laggingAt)
        session.startLagging();
    session.runBehind(until, replay.between(from, until - 1));
    m_laggingAt = until;
}

} // namespace tsumiki
