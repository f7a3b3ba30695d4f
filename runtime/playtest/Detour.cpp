#include "playtest/Detour.h"

#include "core/base/Bearings.h"
#include "playtest/Surroundings.h"
#include "playtest/Tactics.h"

#include <unordered_set>

namespace tsumiki::playtest {
namespace {

class DetourSearch {
public:
    DetourSearch(const Detour& detour, const Rollout& start)
        : m_detour(detour), m_map(start.world().mapIndex), m_vigour(start.vigour())
    {
    }

    std::optional<Rollout> run(Rollout start)
    {
        add(std::move(start));
        for (int places = 0; places < m_detour.mostPlaces && !m_open.empty() && !m_arrived; ++places) {
            Rollout here = std::move(m_open.extract(m_open.begin()).mapped());
            for (const core::Cell way : {core::Cell{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
                go(here, way);
            if (here.lift())
                ride(std::move(here));
        }
        return std::move(m_arrived);
    }

private:
    bool isSeen(const Rollout& rollout, const core::Vec3& feet) const
    {
        return m_seen.contains(Place::of(rollout.world(), feet).digest());
    }

    void add(Rollout rollout)
    {
        if (m_arrived || rollout.vigour() < m_vigour)
            return;
        if (m_detour.hasArrived(rollout)) {
            m_arrived = std::move(rollout);
        } else if (rollout.canGoOn() && rollout.world().mapIndex == m_map
                   && m_seen.insert(Place::of(rollout.world(), rollout.feet()).digest()).second) {
            const std::int64_t distance = core::groundDistance(rollout.feet(), m_detour.toward);
            m_open.emplace(distance, std::move(rollout));
            // Each holds a whole match, and the farthest are the least likely to be needed.
            if (constexpr std::size_t mostOpen = 300; m_open.size() > mostOpen)
                m_open.erase(std::prev(m_open.end()));
        }
    }

    void go(const Rollout& here, core::Cell way)
    {
        const Surroundings around(here);
        if (isSeen(here, around.middleOf(way)))
            return;
        Rollout walker = here;
        const Outcome outcome = make(walker, {.sort = Move::Sort::Walk, .goal = around.middleOf(way)});
        add(std::move(walker));
        core::Cell step;
        for (int cells = 1; outcome != Outcome::Done && cells <= here.leapCells() && !m_arrived; ++cells) {
            step = step + way;
            for (const core::Vec3& top : around.landingsAt(step)) {
                if (std::optional<Rollout> leaper = isSeen(here, top) ? std::nullopt : m_detour.leap(here, top))
                    add(std::move(*leaper));
            }
        }
    }

    /// As far as the next place that is new.
    void ride(Rollout rider)
    {
        constexpr int patience = 5 * core::kTicksPerSecond;
        for (int tick = 0; tick < patience && rider.act({}); ++tick) {
            if (!isSeen(rider, rider.feet()))
                return add(std::move(rider));
        }
    }

    const Detour& m_detour;
    int m_map;
    int m_vigour;
    std::multimap<std::int64_t, Rollout> m_open;
    std::unordered_set<Digest> m_seen;
    std::optional<Rollout> m_arrived;
};

} // namespace

std::optional<Rollout> findDetour(Rollout start, const Detour& detour)
{
    DetourSearch search(detour, start);
    return search.run(std::move(start));
}

} // namespace tsumiki::playtest
