#pragma once

#include "desktop/session/Session.h"
#include "tests/support/Games.h"

namespace tsumiki {

/// A match in a real host, with all that it printed.
class Match {
public:
    explicit Match(const Project& project, const Replay& replay = {}, Session::Mode mode = Session::Mode::Simulate,
                   HostLimits limits = {});

    /// Runs the rules `ticks` more times, and returns the snapshot. After a fault, it returns that as text.
    Json run(int ticks);
    /// Lets `ticks` of real time's ticks pass, and makes a frame.
    Match& frame(int ticks = 0, const View& view = {{160, 120}});
    QString fault() const { return session.fault() ? session.fault()->text() : QString(); }

    Session session;
    QStringList log;

private:
    Replay m_unsent;
};

/// The last snapshot after `ticks`, or the fault as text. `inputs` is an inputs file's text.
Json simulate(const Game& game, int ticks, const QString& inputs = {});

} // namespace tsumiki
