#include "project/storage/GameFiles.h"

#include "common/SizeLimits.h"
#include "project/storage/Bundle.h"
#include "project/storage/FileSource.h"
#include "project/storage/Journal.h"
#include "project/storage/ProjectFolder.h"

#include <QDir>

namespace tsumiki {
namespace {

/// Nothing for a small game, nor where anything is amiss. `loadGame` knows what can be done without, and what to say.
std::optional<Project> openLargeFolder(const QString& folder)
{
    const auto read = [home = QFileInfo(folder).absoluteFilePath()](const QString& path) {
        return readFile(home + '/' + path, sizeLimitOf(path).value_or(0));
    };
    Project project;
    const auto put = [&](const QString& path) {
        return read(path).and_then([&](const QByteArray& bytes) { return project.putFile(path, bytes); });
    };
    // A small game's settings are not parsed twice.
    const bool mayBeLarge = read(kSettingsFile).value_or(QByteArray()).contains("large");
    if (!mayBeLarge || !put(kSettingsFile) || project.settings.budget != Budget::Large)
        return std::nullopt;

    const QStringList paths = storedPathsIn(folder);
    const auto unfinishedSave = journal::pending(folder);
    if (!unfinishedSave || !unfinishedSave->empty() || paths.size() > limits::kProjectFiles)
        return std::nullopt;
    project.source = std::make_shared<FileSource>(read);
    for (const QString& path : paths) {
        if (path != kSettingsFile && !leaveUnread(project, path) && !put(path))
            return std::nullopt;
    }
    const bool startsWell = project.maps.empty() || project.maps.at(project.startMap()).check();
    return startsWell ? std::optional(std::move(project)) : std::nullopt;
}

} // namespace

Result<Project> openGame(const QString& path)
{
    const auto checkStart = [&](Project project) {
        project.home = path;
        return project.checkStartMap().map_error(inFile(path)).map([&] { return std::move(project); });
    };
    const QFileInfo file(path);
    if (file.isFile() && file.isReadable())
        return openBundle(path).and_then(checkStart);
    std::optional<Project> large = file.isDir() ? openLargeFolder(path) : std::nullopt;
    return large ? checkStart(std::move(*large)) : loadGame(path);
}

} // namespace tsumiki
