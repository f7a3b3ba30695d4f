#include "app/Program.h"
#include "app/commands/RunMatch.h"
#include "project/storage/GameFiles.h"

namespace tsumiki {

Result<> runSimulate(const MatchOptions& options)
{
    Session session(Session::Mode::Simulate);
    return openGame(options.game)
        .and_then([&](const Project& project) { return runMatch(session, project, options); })
        .and_then([&] {
            session.requestReport();
            return session.wait();
        })
        .and_then([&] { return printResult(session.report() + '\n'); });
}

} // namespace tsumiki
