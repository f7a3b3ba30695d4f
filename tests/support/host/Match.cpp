#include "tests/support/host/Match.h"

namespace tsumiki {

Match::Match(const Project& project, const Replay& replay, Session::Mode mode, HostLimits limits)
    : session(mode, limits), m_unsent(replay)
{
    QObject::connect(&session, &Session::logged, [this](Session::Level, const QString& text) { log << text; });
    session.load(project);
    session.startMatch(project, project.startMap(), replay.header);
}

Json Match::run(int ticks)
{
    session.fastForward(ticks, std::exchange(m_unsent, {}));
    session.requestReport();
    return session.wait() ? Json::parse(session.report()) : Json(fault());
}

Match& Match::frame(int ticks, const View& view)
{
    session.advance(ticks, std::exchange(m_unsent, {}).input, view);
    static_cast<void>(session.wait());
    return *this;
}

Json simulate(const Game& game, int ticks, const QString& inputs)
{
    return Match(game.project, must(readReplay(inputs))).run(ticks);
}

} // namespace tsumiki
