#include "ProjectFolder.h"

#include "Bundle.h"
#include "Journal.h"
#include "Limits.h"

#include <QDir>

namespace tsumiki {
namespace {

Result<FileSet> readProjectFiles(const QDir& folder, const QStringList& innerFolders)
{
    QStringList paths{kSettingsFile, kRulesFile, kVisualFile};
    for (const QString& inner : innerFolders) {
        for (const QString& name : QDir(folder.filePath(inner)).entryList(QDir::Files))
            paths << inner + name;
    }

    FileSet files;
    qint64 total = 0;
    for (const QString& path : paths) {
        const QFileInfo info(folder.filePath(path));
        const std::optional<qint64> limit = sizeLimitOf(path);
        if (!limit || !info.isFile())
            continue;
        total += info.size();
        if (total > limits::kProjectBytes || files.size() == limits::kProjectFiles) {
            return failure(Text::tr("%1: a project holds up to %2 files and %3. Move out what the game does not use."),
                           folder.path(), limits::kProjectFiles, sizeText(limits::kProjectBytes));
        }
        Result<QByteArray> bytes = readFile(info.filePath(), *limit);
        if (!bytes)
            return failure(bytes.error());
        files[path] = *bytes;
    }
    return files;
}

Result<Project> load(const QString& folder, const QStringList& innerFolders)
{
    if (!QFileInfo(folder).isDir())
        return failure(Text::tr("%1: there is no such project folder. Check the name."), folder);
    return journal::complete(folder)
        .and_then([&] { return readProjectFiles(QDir(folder), innerFolders); })
        .and_then([&](const FileSet& files) { return projectFrom(files).map_error(inFile(folder)); });
}

} // namespace

Result<Project> loadProject(const QString& folder)
{
    return load(folder, {"maps/", "sprites/", kAssetFolder});
}

Result<Project> loadAllButMaps(const QString& folder)
{
    return load(folder, {"sprites/", kAssetFolder});
}

Result<> saveProject(const QString& folder, const Project& project, const Project& onDisk)
{
    const FileChanges changes = changesBetween(onDisk, project);
    if (changes.empty())
        return {};
    return journal::stage(folder, changes).and_then([&] { return journal::complete(folder); });
}

Result<> createProject(const QString& folder, const Project& project)
{
    const QDir target(folder);
    if (QFileInfo::exists(folder) && !(target.exists() && target.isEmpty()))
        return failure(Text::tr("%1 already exists and is not an empty folder. Choose another name."), folder);
    if (folder.isEmpty() || !QDir().mkpath(folder))
        return failure(Text::tr("The folder %1 cannot be created. Choose another place."), folder);
    return saveProject(folder, project, {});
}

Result<Project> loadGame(const QString& path)
{
    const auto unpack = [&](const QByteArray& bytes) { return readBundle(bytes).map_error(inFile(path)); };
    Result<Project> game
        = QFileInfo(path).isDir() ? loadProject(path) : readFile(path, limits::kProjectBytes).and_then(unpack);
    if (const Result<> playable = game ? game->checkStartMap() : Result<>(); !playable)
        return failure(inFile(path)(playable.error()));
    return game;
}

} // namespace tsumiki
