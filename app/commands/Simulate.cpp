#include "Program.h"
#include "RunMatch.h"

namespace tsumiki {

Result<> runSimulate(const MatchOptions& options)
{
    Session session(Session::Mode::Simulate);
    return runMatch(session, options)
        .and_then([&] {
            session.requestReport();
            return session.wait();
        })
        .and_then([&] { return printResult(session.report() + '\n'); });
}

} // namespace tsumiki
