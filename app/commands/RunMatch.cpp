#include "app/commands/RunMatch.h"

#include "app/Program.h"
#include "common/SizeLimits.h"

#include <algorithm>

namespace tsumiki {
namespace {

Result<Replay> replayFor(const MatchOptions& options)
{
    Result<Replay> replay = options.inputs.isEmpty() ? Replay() : loadReplay(options.inputs);
    if (!replay)
        return replay;
    if (options.seed && replay->header.value("seed", 0U) != *options.seed)
        replay->hashes.clear();
    if (options.seed)
        replay->header["seed"] = *options.seed;
    // The second seat is the CPU's, unless the file says otherwise or has input for it.
    const auto isSecond = [](const core::InputEvent& event) { return event.seat == 1; };
    if (!replay->header.value("seats", Json()).is_object()
        && std::any_of(replay->input.begin(), replay->input.end(), isSecond))
        replay->header["seats"] = {{"player2", "person"}};
    return replay;
}

} // namespace

Result<> runMatch(Session& session, const Project& project, const MatchOptions& options,
                  const std::optional<View>& view, bool isWarmUp)
{
    QObject::connect(&session, &Session::logged, [](Session::Level, const QString& text) { printMessage(text); });
    return replayFor(options).and_then([&](const Replay& replay) {
        session.load(project);
        if (isWarmUp)
            session.warmUp(project, replay.header);
        else
            session.startMatch(replay.beforeMapEdits(project), project.startMap(), replay.header);
        Result<> matches;
        const QObject listener;
        QObject::connect(&session, &Session::traced, &listener,
                         [&](const Trace& trace) { matches = compareHashes(replay.hashes, trace.hashes); });
        session.fastForward(options.ticks, replay, view, !replay.hashes.empty());
        const Result<> ran = session.wait();
        return matches ? ran : matches.map_error(inFile(options.inputs));
    });
}

} // namespace tsumiki
