#include "editor/replaying/PlayedRun.h"

#include "editor/exporting/KeptExports.h"

namespace tsumiki {
namespace {

/// A game that was exported before it had an id is known only by its title.
bool isRunOf(const RunFile& run, const Settings& settings)
{
    if (!run.gameId.isEmpty() && settings.id.is_string())
        return settings.id.get<QString>() == run.gameId;
    const auto isItsTitle = [&](const QString& title) { return title.simplified() == run.title; };
    return run.title.isEmpty() || std::ranges::any_of(settings.title.texts(), isItsTitle);
}

Result<PlayedRun> playRunFile(RunFile file, const Project& project, const QString& home, TrackingProgress& progress)
{
    if (file.matches.front().header.empty() && file.matches.front().length() == 0)
        return failure(Text::tr("it is empty. Ask for the file again."));
    const bool isOfThisOne = file.exportId.isEmpty() || file.exportId == project.exportId;
    const Result<std::optional<KeptExport>> kept = isOfThisOne ? std::nullopt : openKeptExport(home, file.exportId);
    if (!kept)
        return failure(kept.error());
    PlayedRun run{.file = std::move(file)};
    const std::optional<KeptExport>& version = *kept;
    if (version) {
        run.exported = version->time;
    } else if (!isRunOf(run.file, project.settings)) {
        return failure(Text::tr("it is a run of another game, \"%1\". Add it to that game's project."),
                       excerpt(run.file.title));
    } else if (!isOfThisOne && (project.source || run.file.exportId != exportIdOf(project))) {
        run.warning = Text::tr("The export that it was played in is not kept here, so it is played in the game as that "
                               "is now. It may have gone otherwise for your friend.");
    }
    return trackOf(run.file, version ? version->game : project, progress).map([&](RunTrack track) {
        run.track = std::move(track);
        return std::move(run);
    });
}

} // namespace

Result<PlayedRun> playRun(const QString& path, const Project& project, const QString& home, TrackingProgress& progress)
{
    return loadRun(path).and_then(
        [&](RunFile file) { return playRunFile(std::move(file), project, home, progress).map_error(inFile(path)); });
}

} // namespace tsumiki
