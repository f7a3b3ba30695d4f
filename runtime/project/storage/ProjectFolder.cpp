#include "project/storage/ProjectFolder.h"

#include "common/JsonText.h"
#include "common/SizeLimits.h"
#include "platform/Disk.h"
#include "project/migrate/Migrations.h"
#include "project/model/References.h"
#include "project/model/StampFiles.h"
#include "project/storage/Bundle.h"
#include "project/storage/FileNames.h"
#include "project/storage/Journal.h"

#include <QDir>
#include <QThreadPool>

namespace tsumiki {
namespace {

constexpr std::chrono::seconds kLockPatience{20};

/// Calls `work` with whether the lock is really held. Where the file system has no locks, it has to do without.
template<typename Work> auto whileLocked(const QString& folder, Work work) -> decltype(work(true))
{
    const FolderLock lock(folder, kLockPatience);
    if (lock.state() == FolderLock::State::Busy)
        return failure(
            Text::tr("%1: another program has been saving it for a long time. Let that finish, and try again."),
            folder);
    return work(lock.state() == FolderLock::State::Held);
}

/// Whether a write that was planned on `known` is still right for `present`.
bool allowsSameWrite(const StoredFiles& known, const StoredFiles& present, const FileChanges& changes)
{
    return std::equal(known.begin(), known.end(), present.begin(), present.end(), [&](const auto& was, const auto& is) {
        return was.first == is.first && (!changes.contains(is.first) || was.second.hasContentOf(is.second));
    });
}

StoredFiles withChanges(StoredFiles files, const FileChanges& changes)
{
    for (const auto& [path, bytes] : changes) {
        if (bytes)
            files[path] = {*bytes};
        else
            files.erase(path);
    }
    return files;
}

/// Refuses what reading the folder again would.
Result<> checkReopens(const StoredFiles& files, const FileChanges& changes)
{
    qint64 total = 0;
    for (const auto& [path, file] : files) {
        total += file.size();
        if (!changes.contains(path) || !file.content)
            continue;
        if (Result<> read = checkReadsBack(path, *file.content); !read)
            return read;
    }
    return checkProjectSize(std::ssize(files), total);
}

/// A new file must have a name that the disk allows. Where letter case is ignored, it may lead to one that is to stay.
Result<> checkNewNames(const QDir& folder, const StoredFiles& before, const StoredFiles& after)
{
    QStringList old;
    QStringList added;
    for (const auto& file : after)
        (before.contains(file.first) ? old : added) << file.first;
    for (const auto& [path, reason] : unportableAmong(added.isEmpty() ? QStringList() : old + added)) {
        if (!before.contains(path) && (hasWindowsFileNames() || folder.exists(path)))
            return failure(inFile(path)(reason));
    }
    return {};
}

/// That of `project.json` as it is stored, if that is not the newest.
std::optional<int> earlierFormatIn(const StoredFiles& files)
{
    const auto found = files.find(kSettingsFile);
    const bool isThere = found != files.end() && found->second.content;
    return isThere ? earlierFormatOf(parseJsonWithEvents(*found->second.content).value_or(Json())) : std::nullopt;
}

/// Returns the name of the bundle. One that is there already and holds anything else is left alone.
Result<QString> keepAsBundle(const QDir& folder, const StoredFiles& stored, int format)
{
    FileSet files;
    for (const auto& [path, file] : stored) {
        if (file.content)
            files[path] = *file.content;
    }
    return bundleOfFiles(std::move(files)).and_then([&](const QByteArray& bundle) {
        QString name = fill("format-%1.tsumiki", format);
        for (int number = 2; folder.exists(name) && readFile(folder.filePath(name), bundle.size()) != bundle; ++number)
            name = fill("format-%1-%2.tsumiki", format, number);
        return writeFile(folder.filePath(name), bundle).map([&] { return name; });
    });
}

/// Those that have been read, by path. They are parsed on every core.
std::map<QString, Result<Map>> parseMapsAmong(const StoredFiles& files)
{
    std::map<QString, Result<Map>> maps;
    QThreadPool parsers;
    for (const auto& [path, file] : files) {
        if (path.startsWith(kMapFolder) && file.content && file.unreadAt.isEmpty())
            parsers.start([&map = maps[path], &bytes = *file.content] { map = readMap(bytes); });
    }
    parsers.waitForDone();
    return maps;
}

Result<Project> playableIn(const ProjectFolder& folder)
{
    return folder.checkPlayable().map_error(inFile(folder.path())).map([&] { return folder.project(); });
}

Result<Project> loadToPlay(const QString& folder)
{
    Result<Project> game = ProjectFolder::open(folder, LargeMaps::AsNeeded).and_then(playableIn);
    // It may be a stray file, and another map the true start.
    const bool startsBadly = game && !game->maps.empty() && !game->maps.at(game->startMap()).check();
    return startsBadly ? loadProject(folder) : game;
}

} // namespace

ProjectFolder::ProjectFolder(QString path, Project project) : m_path(std::move(path)), m_project(std::move(project))
{
    m_project.home = m_path;
}

Result<ProjectFolder> ProjectFolder::open(const QString& path, LargeMaps largeMaps)
{
    if (!QFileInfo(path).isDir())
        return failure(Text::tr("%1: there is no such project folder. Check the name."), path);
    ProjectFolder folder(path, {});
    folder.m_largeMaps = largeMaps;
    return folder.read().and_then([&]() -> Result<ProjectFolder> {
        if (!folder.m_files.contains(kSettingsFile))
            return failure(inFile(path)(projectFrom({}).error()));
        if (folder.m_unreadable.contains(kSettingsFile))
            return failure(inFile(path)(folder.m_unreadable.at(kSettingsFile)));
        return std::move(folder);
    });
}

QStringList ProjectFolder::unreadablePaths() const
{
    QStringList paths;
    for (const auto& file : m_unreadable)
        paths << file.first;
    return paths;
}

Result<> ProjectFolder::checkPlayable() const
{
    const auto isNeeded = [this](const QString& path) {
        if (!path.contains('/'))
            return true;
        const QString name = nameAt(path);
        if (!path.startsWith(kMapFolder))
            return !usesOf(m_project, path.startsWith(kSpriteFolder) ? Named::Sprite : Named::Asset, name).empty();
        Project mended = m_project;
        mended.maps[name];
        const bool wasAMap = name == kFirstMapName || m_files.at(path).content.value_or("heights").contains("heights");
        return (wasAMap && mended.startMap() == name) || !usesOf(m_project, Named::Map, name).empty();
    };
    for (const auto& [path, reason] : m_unreadable) {
        if (isNeeded(path))
            return failure(reason);
    }
    return {};
}

Result<> ProjectFolder::checkReplaceable(const Project& project) const
{
    QStringList reasons;
    for (const QString& path : m_unreadable.empty() ? QStringList() : pathsToWrite(project)) {
        if (m_unreadable.contains(path))
            reasons << m_unreadable.at(path);
    }
    return reasons.isEmpty() ? Result<>() : failure(reasons.join('\n'));
}

Result<> ProjectFolder::read()
{
    const auto readFiles = [this](bool isHeld) {
        // Without the lock, what is staged may be a save in progress. What stays staged is read where it lies.
        if (isHeld)
            static_cast<void>(journal::complete(m_path));
        return readStoredFiles(m_path, m_files, m_largeMaps);
    };
    return whileLocked(m_path, readFiles).map([this](StoredFiles files) { adopt(std::move(files)); });
}

Result<> ProjectFolder::adoptFile(const QString& path, const StoredFile& file)
{
    if (file.unreadAt.isEmpty())
        return m_project.putFile(path, *file.content);
    m_project.maps[nameAt(path)] = Map::unread([at = file.unreadAt] { return readFile(at, limits::kMapBytes); });
    return {};
}

void ProjectFolder::adopt(StoredFiles files)
{
    StoredFiles changed;
    for (const auto& [path, file] : files) {
        m_lost.erase(path);
        if (!m_files.contains(path) || !m_files.at(path).hasContentOf(file))
            changed.emplace_hint(changed.end(), path, file);
    }
    std::map<QString, Result<Map>> maps = parseMapsAmong(changed);
    for (const auto& [path, file] : changed) {
        const auto adoptMap = [this, &path = path](Map map) { m_project.maps[nameAt(path)] = std::move(map); };
        const Result<> taken = !file.content ? failure(file.content.error())
            : maps.contains(path)            ? std::move(maps[path]).map(adoptMap).map_error(inFile(path))
                                             : adoptFile(path, file);
        if (taken)
            m_unreadable.erase(path);
        else
            m_unreadable[path] = taken.error();
    }
    std::erase_if(m_unreadable, [&](const auto& entry) { return !files.contains(entry.first); });
    adoptRemovals(files);
    m_files = std::move(files);
}

void ProjectFolder::adoptRemovals(const StoredFiles& files)
{
    const bool isFolderGoing = !files.contains(kSettingsFile);
    if (isFolderGoing) {
        m_project.maps.merge(m_removed.maps);
        m_project.files.merge(m_removed.files);
    }
    for (const QString& path : m_project.paths()) {
        if (files.contains(path) || m_lost.contains(path))
            continue;
        if (isFolderGoing) {
            m_lost.insert(path);
        } else {
            m_removed.takeFiles(m_project, {path});
            m_project.removeFile(path);
        }
    }
    const auto isNew = [this](const auto& file) { return !m_files.contains(file.first); };
    if (isFolderGoing || std::any_of(files.begin(), files.end(), isNew))
        m_removed = {};
}

QStringList ProjectFolder::pathsToWrite(const Project& project) const
{
    return pathsChangedBetween(m_project, project) + QStringList(m_lost.begin(), m_lost.end());
}

Result<ProjectFolder::Written> ProjectFolder::write(const Project& project)
{
    m_notice.clear();
    FileChanges changes;
    for (const QString& path : pathsToWrite(project))
        changes[path] = project.file(path);
    if (changes.empty())
        return Written::Done;
    // Or the files would be of two formats.
    if (earlierFormatIn(m_files))
        changes[kSettingsFile] = project.file(kSettingsFile);
    // Not its parents: where those are gone too, it was on a disk that is no longer there.
    if (!QFileInfo(m_path).isDir() && !QDir().mkdir(m_path))
        return failure(Text::tr("The folder %1 is gone, and cannot be made again. Save the project in another place."),
                       m_path);
    Result<Written> written = whileLocked(m_path, [&](bool) { return writeLocked(changes); });
    if (written == Written::Done) {
        m_project = project;
        m_project.home = m_path;
        m_lost.clear();
        for (const auto& change : changes)
            m_removed.removeFile(change.first);
        std::erase_if(m_unreadable, [&](const auto& entry) { return changes.contains(entry.first); });
    }
    return written;
}

Result<ProjectFolder::Written> ProjectFolder::writeLocked(const FileChanges& changes)
{
    const Result<StoredFiles> present = readStoredFiles(m_path, m_files);
    if (!present)
        return failure(present.error());
    if (!allowsSameWrite(m_files, *present, changes))
        return Written::Overtaken;
    const StoredFiles after = withChanges(*present, changes);
    return checkReopens(after, changes)
        .and_then([&] { return checkNewNames(QDir(m_path), *present, after); })
        .and_then([&] { return keepEarlierFormat(*present); })
        .and_then([&] { return journal::stage(m_path, changes); })
        .and_then([&] { return journal::complete(m_path); })
        .map([&] {
            m_files = withChanges(std::move(m_files), changes);
            return Written::Done;
        });
}

Result<> ProjectFolder::keepEarlierFormat(const StoredFiles& present)
{
    const std::optional<int> format = earlierFormatIn(present);
    if (!format)
        return {};
    return keepAsBundle(QDir(m_path), present, *format).map([&](const QString& name) {
        m_notice = fill(Text::tr("The project is now in format %1, which an earlier Tsumiki cannot open. The old files "
                                 "are kept in its folder, as %2."),
                        kNewestFormat, name);
    });
}

Result<ProjectFolder> createProject(const QString& folder, const Project& project, const FileSet& extras)
{
    QDir target(folder);
    const auto inUse = [&] {
        return failure(Text::tr("%1 already exists and is not an empty folder. Choose another name."), folder);
    };
    if (QFileInfo::exists(folder) && !(target.exists() && target.isEmpty()))
        return inUse();
    if (const Result<> portable = checkPortableName(QDir(target.absolutePath()).dirName());
        !portable && hasWindowsFileNames())
        return failure(portable.error());
    if (folder.isEmpty() || !QDir().mkpath(folder))
        return failure(Text::tr("The folder %1 cannot be created. Choose another place."), folder);

    ProjectFolder created(folder, {});
    const Result<ProjectFolder::Written> written = created.write(project);
    if (written == ProjectFolder::Written::Overtaken)
        return inUse();
    Result<> whole = written.map([](ProjectFolder::Written) {});
    for (auto extra = extras.begin(); whole && extra != extras.end(); ++extra)
        whole = writeFile(target.filePath(extra->first), extra->second);
    if (whole)
        return created;

    journal::abandon(folder);
    for (const QString& path : project.paths())
        target.remove(path);
    for (const auto& extra : extras)
        target.remove(extra.first);
    for (const QString& inner : {kMapFolder, kSpriteFolder, kAssetFolder, kStampFolder})
        target.rmdir(inner);
    return failure(whole.error());
}

Result<Project> loadProject(const QString& folder)
{
    return ProjectFolder::open(folder).and_then(playableIn);
}

Result<Project> loadGame(const QString& path)
{
    const auto unpack = [&](const QByteArray& bytes) { return readBundle(bytes).map_error(inFile(path)); };
    Result<Project> game
        = QFileInfo(path).isDir() ? loadToPlay(path) : readFile(path, limits::kProjectBytes).and_then(unpack);
    if (const Result<> playable = game ? game->checkStartMap() : Result<>(); !playable)
        return failure(inFile(path)(playable.error()));
    return game;
}

} // namespace tsumiki
