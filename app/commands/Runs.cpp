#include "app/Commands.h"
#include "app/Program.h"
#include "editor/replaying/PlayedRun.h"
#include "editor/replaying/RunReport.h"
#include "project/storage/GameFiles.h"

namespace tsumiki {
namespace {

QString runAsText(const QString& path, const PlayedRun& run)
{
    QString text = path + '\n';
    if (!run.file.note.isEmpty())
        text += "  " + fill(Text::tr("Note: %1"), run.file.note) + '\n';
    for (const RunLine& line : linesAbout(run.track))
        text += "  " + line.text + '\n';
    return text;
}

Json runAsJson(const PlayedRun& run)
{
    Json json = trackAsJson(run.track);
    if (!run.file.note.isEmpty())
        json["note"] = run.file.note;
    return json;
}

} // namespace

Result<> runRuns(const RunsOptions& options)
{
    return openGame(options.game).and_then([&](const Project& project) -> Result<> {
        Json runs = Json::array();
        QString text;
        for (const QString& path : options.paths) {
            TrackingProgress progress;
            const Result<PlayedRun> run = playRun(path, project, options.game, progress);
            if (!run)
                return failure(run.error());
            if (!run->warning.isEmpty())
                printMessage(fill(Text::tr("Warning: %1"), inFile(path)(run->warning)));
            runs.push_back(runAsJson(*run));
            text += runAsText(path, *run);
        }
        return printResult(options.asJson ? toBytes({{"runs", runs}}) + '\n' : text.toUtf8());
    });
}

} // namespace tsumiki
