#pragma once

#include "playtest/Track.h"

#include <atomic>
#include <mutex>
#include <unordered_set>

namespace tsumiki::playtest {

class Rollout;

/// Leads a search along tracks that are known from before. It goes round what is now in a track's way. Where that is
/// not enough it stops, and takes the track up again wherever the search comes upon it.
class Guide {
public:
    explicit Guide(std::vector<Track> tracks);

    /// Has copies of `from` follow the tracks that pass where it stands. Any thread may call it.
    void lead(const Rollout& from);

private:
    /// The first tick of a track's stay at a place.
    struct Visit {
        int track = 0;
        int tick = 0;
    };

    /// Returns it as it was at the last visit before the track was lost, with `visit` moved there. Nothing where there
    /// is no need to go on.
    std::optional<Rollout> follow(Rollout rollout, Visit& visit);
    /// Takes it by another way to one of the next few visits, and moves `visit` there. Returns whether it could.
    bool goRound(Rollout& rollout, Visit& visit);
    /// Returns whether no try has been at that visit before with the progress that `rollout` has.
    bool isFirstAt(const Visit& visit, const Rollout& rollout);

    std::vector<Track> m_tracks;
    std::unordered_map<Digest, std::vector<Visit>> m_visitsByPlace;

    std::mutex m_mutex;
    std::unordered_set<Digest> m_followed;
    /// It grows as the search goes on, so that tracks which lead nowhere cannot take most of its time.
    std::atomic<std::int64_t> m_ticksToSpend;
};

} // namespace tsumiki::playtest
