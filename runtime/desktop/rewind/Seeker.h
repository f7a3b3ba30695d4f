#pragma once

#include "desktop/session/Session.h"

#include <QElapsedTimer>

namespace tsumiki {

/// Knows where a session's rules are in a recorded match, and the quickest way from there to any tick: from what they
/// have kept, through the rules that run behind them, or else from the start.
class Seeker {
public:
    enum class Next {
        /// For the session to settle, and then ask again.
        Wait,
        /// Load the rules anew, and then as for `Run`.
        Restart,
        Run,
    };

    void keepPast() { m_keepsPast = true; }
    bool keepsPast() const { return m_keepsPast; }
    /// The session has begun a match.
    void noteStart();
    /// Call with every trace. Returns whether it ends a run that draws.
    bool noteTrace(const Trace& part);

    /// The match is no longer what it was: at all, or from `tick` on.
    void needRestart() { m_mustRestart = true; }
    void forgetAfter(Session& session, int tick);
    /// A kept moment of that tick will not do, since it is to be played on from.
    void needRulesAt(int tick) { m_areRulesAhead = m_areRulesAhead || m_rulesAt > tick; }

    /// Only while the session is not busy.
    Next headFor(Session& session, int target);
    /// A seek goes a short while at a time, so that it can show progress and be overtaken.
    int strideToward(int target);
    /// Gives `run` its input. `target` is where a seek is going.
    void run(Session& session, const Replay& replay, Run run, int target = 0);
    /// Keeps a second set of rules behind the present, where the game needs one.
    void runBehind(Session& session, const Replay& replay);

    /// The tick that is shown.
    int position() const { return m_position; }
    /// The end of the latest run of ticks, which a fault may have cut short.
    int askedUntil() const { return m_askedUntil; }
    bool showsKeptMoment() const { return m_rulesAt > m_position; }
    /// Whether the rules have been replaced, and not run since.
    bool isFresh() const { return m_isFresh; }

private:
    Next goBack(Session& session, int target);
    Next approach(Session& session, int target);

    bool m_keepsPast = false;
    int m_position = 0;
    int m_askedUntil = 0;
    /// Where the rules are, or will be once they have done as asked.
    int m_rulesAt = 0;
    /// How far the lagging simulation has been asked to go, if there is one.
    std::optional<int> m_laggingAt;
    /// The target of a seek that has used the kept past already.
    std::optional<int> m_approached;
    bool m_mustRestart = false;
    bool m_areRulesAhead = false;
    bool m_isFresh = false;
    bool m_draws = false;
    int m_stride = 0;
    QElapsedTimer m_sinceStride;
};

} // namespace tsumiki
