#pragma once

#include "project/storage/RunFile.h"

#include <atomic>
#include <numeric>
#include <set>

namespace tsumiki {

struct RunMoment {
    /// Its place among the run's matches.
    int match = 0;
    /// Since that match began.
    int tick = 0;

    bool operator==(const RunMoment&) const = default;
};

/// Where Player 1 was at a moment.
struct RunPlace {
    /// Empty in a game with no map.
    QString map = {};
    /// Nothing in a game whose player is no thing on a map.
    std::optional<core::Cell> cell = {};
    RunMoment moment = RunMoment();
};

/// An order of cells, row by row.
struct ByRows {
    bool operator()(core::Cell a, core::Cell b) const { return std::tie(a.row, a.column) < std::tie(b.row, b.column); }
};
template<typename Value> using ByCell = std::map<core::Cell, Value, ByRows>;

/// All that a run did on one cell.
struct CellVisits {
    int ticks = 0;
    RunMoment first = RunMoment();
    /// Of its longest stay there.
    RunMoment longestFrom = RunMoment();
    int longestTicks = 0;
    /// The cells that it walked here from. A door, a death and a new match lead from none.
    std::set<core::Cell, ByRows> comesFrom = {};
};

/// What came of a run, when it was played again.
struct RunTrack {
    enum class Ending { Won, Lost, Quit };

    /// Of all its matches.
    int ticks() const { return std::accumulate(lengths.begin(), lengths.end(), 0); }

    /// Of each match, in ticks.
    std::vector<int> lengths = {};
    /// That of the match that was won, or else of the last.
    Ending ending = Ending::Quit;
    RunPlace end = RunPlace();
    /// The game's own error, where one stopped that match.
    QString fault = {};
    std::vector<RunPlace> deaths = {};
    /// By the names of the maps.
    std::map<QString, ByCell<CellVisits>> visits = {};
    /// Where each match began.
    std::vector<RunPlace> starts = {};
};

/// Lets another thread follow `trackOf`, and stop it.
struct TrackingProgress {
    std::atomic<int> percent = 0;
    std::atomic<bool> isCancelled = false;
};

/// Plays `run` in a host, and blocks until that is done, on any thread. Fails where its hashes show that it is not
/// of `game`, and once it is cancelled.
Result<RunTrack> trackOf(const RunFile& run, const Project& game, TrackingProgress& progress);

} // namespace tsumiki
