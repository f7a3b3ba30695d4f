#include "editor/playtesting/Playtest.h"

#include "app/Commands.h"
#include "app/Program.h"
#include "project/storage/GameFiles.h"

namespace tsumiki {

Result<> runPlaytest(const PlaytestOptions& options)
{
    return openGame(options.game).and_then([&](const Project& project) {
        return project.checkStartMap().and_then([&] {
            const std::chrono::milliseconds time(std::llround(options.seconds * 1000));
            Playtest playtest(project, {.seed = options.seed, .time = time},
                              {.home = options.isFresh ? QString() : options.game,
                               .estimatesDifficulty = options.estimatesDifficulty});
            const Playtest::Outcome outcome = playtest.run();
            if (Result<> isWhole = project.checkSource(); !isWhole)
                return isWhole;

            QString text = outcome.isWon() ? outcome.verdict + '\n' : QString();
            for (const Finding& finding : outcome.findings)
                text += finding.text + '\n';
            if (outcome.hard && outcome.hard->empty())
                text += Text::tr("No leap or fight of that run seems hard. This is an estimate.") + '\n';
            return printResult(options.asJson ? toBytes(playtest.jsonOf(outcome)) + '\n' : text.toUtf8()).and_then([&] {
                if (!outcome.report.win)
                    return Result<>(tl::unexpected(outcome.verdict));
                return options.output.isEmpty()
                    ? Result<>()
                    : writeFile(options.output, writeReplay(playtest.replayOf(*outcome.report.win)));
            });
        });
    });
}

} // namespace tsumiki
