#include "playtest/Shortening.h"

#include "core/base/Bearings.h"
#include "playtest/Rollout.h"
#include "playtest/Track.h"

namespace tsumiki::playtest {
namespace {

/// Replaces a stretch with a straight walk, and keeps that if the rest of the run still wins.
class Shortener {
public:
    Shortener(const core::World& start, const Route& win, const std::function<bool(int)>& mayGoOn)
        : m_start(start), m_mayGoOn(mayGoOn)
    {
        core::World world = start;
        for (const Gesture& gesture : win.gestures())
            step(world, gesture, m_trail);
    }

    Route run()
    {
        constexpr int shortestStretch = 12;
        for (std::ptrdiff_t before = core::kEndless; length() < before - shortestStretch / 2 && mayGoOn();) {
            before = length();
            sweep(1, [this](int from) { return lastReturnTo(from); });
            for (int stretch = length(); stretch >= shortestStretch; stretch = stretch * 2 / 3)
                sweep(std::max(stretch / 5, 3),
                      [this, stretch](int from) { return std::min(from + stretch, length() - 2); });
        }
        Route route;
        for (const Footprint& footprint : m_trail)
            route.add(footprint.gesture);
        return route;
    }

private:
    int length() const { return static_cast<int>(m_trail.size()); }
    bool mayGoOn() { return m_mayGoOn(std::exchange(m_ticks, 0)); }

    bool step(core::World& world, const Gesture& gesture, Track& trail)
    {
        ++m_ticks;
        trail.push_back(Footprint::of(world, gesture));
        return perform(world, gesture);
    }

    /// Only for the first tick in a cell.
    int lastReturnTo(int from) const
    {
        if (from > 0 && m_trail[from - 1].place == m_trail[from].place)
            return from;
        int last = length() - 1;
        while (last > from && !(m_trail[last].isFree() && m_trail[last].place == m_trail[from].place))
            --last;
        return last;
    }

    void sweep(int stride, const std::function<int(int from)>& endOf)
    {
        core::World world = m_start;
        for (int from = 0, due = 0; from < length() && (from < due || mayGoOn()); ++from) {
            if (from >= due && m_trail[from].isFree()) {
                due = from + stride;
                int to = endOf(from);
                while (to > from && !m_trail[to].isFree())
                    --to;
                if (to > from && m_trail[to].place.map == m_trail[from].place.map)
                    cut(world, from, to);
            }
            ++m_ticks;
            perform(world, m_trail[from].gesture);
        }
    }

    void cut(const core::World& at, int from, int to)
    {
        const core::Kind& kind = at.entities.kindOf(playerIn(at).value_or(0));
        const bool runs = kind.feel.run > 100;
        const auto speed = static_cast<int>(
            std::max<std::int64_t>(std::int64_t{kind.speed} * (runs ? kind.feel.run : 100) / 100, 1));
        const core::Vec3 goal = m_trail[to].feet;
        const int most = (to - from) * 9 / 10 - 2;
        if (core::groundDistance(m_trail[from].feet, goal) / speed > most)
            return;

        core::World world = at;
        Track trail;
        for (core::Vec3 feet = m_trail[from].feet; headingToward(feet, goal, speed) != Gesture::kStill;) {
            if (std::ssize(trail) >= most
                || !step(world, {.heading = headingToward(feet, goal, speed), .runs = runs}, trail))
                return keepIfWon(world, from, trail);
            const Footprint now = Footprint::of(world);
            if (std::exchange(feet, now.feet) == now.feet || now.place.map != m_trail[to].place.map)
                return;
        }
        for (int tick = to; tick < length() && step(world, m_trail[tick].gesture, trail); ++tick) {
            const core::Vec3 &is = trail.back().feet, &was = m_trail[tick].feet;
            if (std::abs(is.x - was.x) + std::abs(is.y - was.y) + std::abs(is.z - was.z) > 2 * core::kBlock)
                return;
        }
        keepIfWon(world, from, trail);
    }

    void keepIfWon(const core::World& world, int from, const Track& trail)
    {
        if (!isWon(world))
            return;
        m_trail.resize(from);
        m_trail.insert(m_trail.end(), trail.begin(), trail.end());
    }

    const core::World& m_start;
    const std::function<bool(int)>& m_mayGoOn;
    Track m_trail;
    int m_ticks = 0;
};

} // namespace

Route shortened(const core::World& start, const Route& win, const std::function<bool(int ticks)>& mayGoOn)
{
    return Shortener(start, win, mayGoOn).run();
}

} // namespace tsumiki::playtest
