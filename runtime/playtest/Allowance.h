#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>

namespace tsumiki::playtest {

/// The time and the ticks that all the searches of one report share. Any thread may call anything.
class Allowance {
public:
    Allowance(std::chrono::milliseconds time, std::int64_t ticks) : m_time(time), m_mostTicks(ticks) {}

    void spend(std::int64_t ticks) { m_ticks += ticks; }
    void cancel() { m_isCancelled = true; }
    bool isCancelled() const { return m_isCancelled; }
    std::int64_t ticks() const { return m_ticks; }

    /// From 0 to 1, and past it. The last of the time is kept for writing the report.
    double timeGone() const
    {
        constexpr double usable = 0.96;
        // In steps, so that a search which goes by its ticks is the same however long its first ones take.
        constexpr double steps = 200;
        const std::chrono::duration<double> gone = std::chrono::steady_clock::now() - m_began;
        return m_isCancelled ? 1 : std::floor(gone / m_time / usable * steps) / steps;
    }
    /// Of the time or of the ticks, whichever runs out sooner.
    double gone() const
    {
        return std::max(timeGone(), static_cast<double>(m_ticks) / static_cast<double>(m_mostTicks));
    }
    /// What will be gone once that share of the rest is, or a little at the least.
    double after(double share) const
    {
        constexpr double least = 0.04;
        const double now = gone();
        return std::min(now + std::max((1 - now) * share, least), 1.0);
    }

private:
    std::chrono::steady_clock::time_point m_began = std::chrono::steady_clock::now();
    std::chrono::milliseconds m_time;
    std::int64_t m_mostTicks;
    std::atomic<std::int64_t> m_ticks = 0;
    std::atomic<bool> m_isCancelled = false;
};

} // namespace tsumiki::playtest
