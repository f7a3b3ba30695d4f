#include "desktop/render/FrameStatistics.h"

#include "common/Result.h"

#include <algorithm>
#include <numeric>

namespace tsumiki {
namespace {

constexpr double kWatchedSeconds = 20;
constexpr double kNearlyAll = 0.8;
constexpr qsizetype kMostNamed = 4;

} // namespace

void FrameStatistics::add(const Sample& sample)
{
    m_samples.push_back(sample);
    m_windowSeconds += sample.seconds;
    m_matchSeconds += sample.seconds;
    for (; m_samples.size() > 1 && m_windowSeconds - m_samples.front().seconds >= 1; m_samples.pop_front())
        m_windowSeconds -= m_samples.front().seconds;

    for (const QString& name : sample.uploads) {
        if (m_windowSeconds < 1 || m_matchSeconds > kWatchedSeconds || m_restless.size() == kMostNamed)
            break;
        const auto frames = std::count_if(m_samples.begin(), m_samples.end(),
                                          [&](const Sample& each) { return each.uploads.contains(name); });
        if (static_cast<double>(frames) >= kNearlyAll * static_cast<double>(m_samples.size())
            && !m_restless.contains(name))
            m_restless << name;
    }
}

QString FrameStatistics::text() const
{
    if (m_samples.empty())
        return {};
    const auto sum = [&](auto part) {
        return std::transform_reduce(m_samples.begin(), m_samples.end(), 0.0, std::plus(), [&](const Sample& sample) {
            return static_cast<double>(std::invoke(part, sample));
        });
    };
    const auto frames = static_cast<double>(m_samples.size());
    const auto time = [](double milliseconds) { return QString::number(milliseconds, 'f', 1); };
    const auto rate = [&](double count) { return qRound(count / std::max(m_windowSeconds, 1e-3)); };
    QStringList lines{
        fill(tr("%1 frames a second"), rate(frames)),
        fill(tr("Tick: %1 ms"), time(sum(&Sample::rulesMilliseconds) / std::max(sum(&Sample::ticks), 1.0))),
        fill(tr("Script: %1 ms"), time(sum(&Sample::scriptMilliseconds) / frames)),
        fill(tr("Draw: %1 ms"), time(sum(&Sample::drawMilliseconds) / frames)),
        fill(tr("Draw calls: %1"), m_samples.back().drawCalls),
        fill(tr("Triangles: %1"), m_samples.back().triangles),
        fill(tr("Texture uploads a second: %1"), rate(sum([](const Sample& sample) { return sample.uploads.size(); }))),
    };
    for (const QString& name : m_restless)
        lines << fill(tr("⚠ %1 is uploaded nearly every frame"), excerpt(name));
    return lines.join('\n');
}

} // namespace tsumiki
