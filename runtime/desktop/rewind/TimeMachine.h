#pragma once

#include "desktop/rewind/Seeker.h"
#include "desktop/session/Session.h"
#include "player/Presenter.h"
#include "project/storage/Replay.h"

namespace tsumiki {

/// One match as a recording that can be played on, wound to any tick, and carried over to an edited project. A match
/// depends only on its project and input, so all of that can be done by running it again. It has no window and no
/// clock.
class TimeMachine : public QObject {
    Q_OBJECT

public:
    using Cause = player::Cause;

    /// `session` is one in `Mode::Play` that has not been used. `view` gives what a seek is to draw when it arrives.
    TimeMachine(Project project, std::unique_ptr<Session> session, std::function<View()> view);

    /// Makes going back quick, at some cost in memory and time. Call it before the first tick.
    void keepPast();
    /// Begins what is shown before a match.
    void warmUp(const Json& header);
    /// Begins a match. A replay with input or hashes is its recorded future.
    void start(const Replay& replay);
    /// Adds live input, stamped with `position`, for the next `advance`.
    void record(const core::InputEvents& input);
    /// Lets time pass, but not beyond the end of a recorded future. Only while it is not busy.
    void advance(int ticks, const View& view);
    /// It returns at once, and a later seek overtakes an earlier one.
    void seek(int tick);
    /// Drops the recorded future, so that live input goes on from here.
    void takeOver();
    /// Carries on as a match of this project. A script that fails on the way is left out.
    void revise(Project project);
    /// Whose path the trace has.
    void follow(const std::optional<Followed>& entity);

    /// Ticks since the match began: where it is or is going, and where the recording ends.
    int position() const { return m_target.value_or(m_seeker.position()); }
    /// While a seek or an edit is on its way to `position`: the tick that it can be stopped at, by a seek to there.
    std::optional<int> seekingAt() const;
    int length() const { return m_length; }
    bool isInThePast() const { return position() < m_length; }
    bool isBusy() const { return m_target || m_next || m_session->isBusy(); }
    bool isWarmUp() const { return m_isWarmUp; }
    const Project& project() const { return m_project; }
    const Trace& trace() const { return m_trace; }
    /// Another one after a fault.
    Session& session() const { return *m_session; }
    /// With its length and hashes, as it is saved.
    Replay recording() const;

Q_SIGNALS:
    void frameReady(tsumiki::TimeMachine::Cause cause);
    void settled();
    /// The position, the length or the trace is different.
    void moved();
    /// The project is. `isWhole` is false while a script is being left out.
    void revised(bool isWhole);
    void refused(const tsumiki::Fault& fault);
    void failed(const tsumiki::Fault& fault);
    /// A replay that was loaded has turned out to go differently.
    void diverged(const QString& message);
    void logged(tsumiki::Session::Level level, const QString& text, const tsumiki::Place& place);
    void soundsDecoded(const tsumiki::DecodedSounds& sounds);
    void inspected(const tsumiki::Json& inspection);

private:
    void adopt(std::unique_ptr<Session> session);
    void begin(const Replay& replay, bool isWarmUp);
    void work();
    void applyRevision(Project project);
    void seekOn(int target);
    void lookAhead();
    void learn(const Trace& part);
    void onTrace(const Trace& part);
    void onFault(const Fault& fault);

    Project m_project;
    std::unique_ptr<Session> m_session;
    std::function<View()> m_view;
    Replay m_replay;
    Trace m_trace;
    Hashes m_expected;
    std::optional<Followed> m_followed;
    Cause m_cause = Cause::Live;
    bool m_isWarmUp = false;
    int m_length = 0;
    Seeker m_seeker;
    std::optional<int> m_target;
    /// The ticks that are on their way have input that has been dropped since.
    bool m_isRunStale = false;

    std::optional<Project> m_next;
    /// While an edit is on trial: the scripts as they were before it, and where the match then stood.
    FileChanges m_lastGood;
    int m_revisedAt = 0;
    FileChanges m_refused;

    /// A second host, which runs ahead to trace the future.
    std::unique_ptr<Session> m_lookAhead;
    int m_lookedAheadTo = 0;
    QTimer m_lookAheadTimer;
};

} // namespace tsumiki
