#include "editor/replaying/RunTrack.h"

#include "desktop/session/Session.h"

namespace tsumiki {
namespace {

/// A host is given this many ticks at a time, so that Cancel is soon heard.
constexpr int kTrackingStride = 10 * core::kTicksPerSecond;
/// Nobody walks or is thrown further than this in one tick.
constexpr int kLongestStepInCells = 2;

/// Adds what the traces of one match tell to a track.
class MatchTracker {
public:
    MatchTracker(RunTrack& track, int match) : m_track(track), m_place{.moment = {.match = match}} {}

    /// Whether any trace has come.
    bool hasBegun() const { return m_hasBegun; }
    bool isOver() const { return m_ending != RunTrack::Ending::Quit; }

    void add(const Trace& trace)
    {
        auto death = trace.deaths.begin();
        // The tick of a death may also send the player home, so the death comes first.
        const auto addDeathsUntil = [&](int tick) {
            for (; death != trace.deaths.end() && *death <= tick; ++death)
                m_track.deaths.push_back(placeAt(m_diedAt.emplace(*death)));
        };
        for (const TracedCell& next : trace.cells) {
            addDeathsUntil(next.tick);
            moveTo(next);
        }
        addDeathsUntil(trace.to);
        stayUntil(trace.to);
        if (trace.isOver)
            m_ending = trace.isWon ? RunTrack::Ending::Won : RunTrack::Ending::Lost;
    }

    void finish(const QString& fault)
    {
        m_track.lengths.push_back(m_tick);
        if (m_track.ending == RunTrack::Ending::Won)
            return;
        m_track.ending = m_ending;
        m_track.end = placeAt(m_tick);
        m_track.fault = fault;
    }

private:
    RunPlace placeAt(int tick) const { return {m_place.map, m_place.cell, {m_place.moment.match, tick}}; }

    CellVisits& presentVisits()
    {
        ByCell<CellVisits>& cells = m_track.visits[m_place.map];
        return cells.try_emplace(m_place.cell.value_or(core::Cell()), CellVisits{.first = m_place.moment})
            .first->second;
    }

    void stayUntil(int tick)
    {
        const int before = std::exchange(m_tick, tick);
        if (!m_place.cell)
            return;
        CellVisits& visits = presentVisits();
        visits.ticks += tick - before;
        if (const int stay = tick - m_place.moment.tick; stay >= visits.longestTicks) {
            visits.longestFrom = m_place.moment;
            visits.longestTicks = stay;
        }
    }

    void moveTo(const TracedCell& next)
    {
        stayUntil(next.tick);
        const bool isSameMap = m_hasBegun && next.map == m_place.map;
        // One who has fallen off the edge of a map is taken to be where they left it.
        if (isSameMap && (!next.cell || next.cell == m_place.cell))
            return;
        const std::optional<core::Cell> from = m_place.cell;
        m_place = {next.map, next.cell, {m_place.moment.match, next.tick}};
        if (!std::exchange(m_hasBegun, true))
            m_track.starts.push_back(m_place);
        if (isSameMap && from && next.cell && m_diedAt != next.tick
            && core::CellRect::spanning(*from, *from).grown(kLongestStepInCells).contains(*next.cell))
            presentVisits().comesFrom.insert(*from);
    }

    RunTrack& m_track;
    RunPlace m_place;
    int m_tick = 0;
    std::optional<int> m_diedAt;
    RunTrack::Ending m_ending = RunTrack::Ending::Quit;
    bool m_hasBegun = false;
};

/// `goesOn` is told how many ticks have been played.
Result<> trackMatch(Session& session, const Project& game, const Replay& match, MatchTracker& tracker,
                    const std::function<bool(int ticks)>& goesOn)
{
    Result<> isSame;
    const QObject listener;
    QObject::connect(&session, &Session::traced, &listener, [&](const Trace& trace) {
        tracker.add(trace);
        isSame = compareHashes(match.hashes, trace.hashes);
    });
    session.startMatch(match.beforeMapEdits(game), game.startMap(), match.header);
    Result<> ran;
    // Counted here, so that it ends whatever the host says of its ticks.
    for (int from = 0; from == 0 || (from < match.length() && ran && isSame && !tracker.isOver());
         from += kTrackingStride) {
        if (!goesOn(from))
            return failure(Text::tr("It was cancelled."));
        const int ticks = std::min(match.length() - from, kTrackingStride);
        session.run(
            {.ticks = ticks, .recorded = match.between(from, from + ticks - 1), .seeks = true, .tracksPlayer = true});
        ran = session.wait();
    }
    if (!ran && !tracker.hasBegun())
        return ran;
    tracker.finish(ran ? QString() : ran.error());
    return isSame.and_then([&] { return game.checkSource(); });
}

} // namespace

Result<RunTrack> trackOf(const RunFile& run, const Project& game, TrackingProgress& progress)
{
    qint64 allTicks = 1;
    for (const Replay& match : run.matches)
        allTicks += match.length();
    RunTrack track;
    const auto goesOn = [&](int ticks) {
        progress.percent = static_cast<int>(qint64{100} * (track.ticks() + ticks) / allTicks);
        return !progress.isCancelled;
    };
    std::unique_ptr<Session> session;
    for (int index = 0; index < std::ssize(run.matches); ++index) {
        if (!session || session->fault())
            session = std::make_unique<Session>(Session::Mode::Simulate, HostLimits{.hasFonts = false});
        MatchTracker tracker(track, index);
        if (const Result<> tracked = trackMatch(*session, game, run.matches[index], tracker, goesOn); !tracked)
            return failure(tracked.error());
    }
    return track;
}

} // namespace tsumiki
