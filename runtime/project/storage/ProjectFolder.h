#pragma once

#include "project/model/Project.h"
#include "project/storage/StoredFiles.h"

#include <set>

namespace tsumiki {

/// A project's folder, as it was last read or written. Any number of programs may do both at once.
class ProjectFolder {
public:
    enum class Written {
        Done,
        /// Nothing was: another program has been there since the last `read`.
        Overtaken,
    };

    ProjectFolder() = default;
    /// `project` is what it is taken to hold until it is read.
    ProjectFolder(QString path, Project project);
    /// Of all its files, only `project.json` has to be readable.
    static Result<ProjectFolder> open(const QString& path, LargeMaps largeMaps = LargeMaps::Read);

    const QString& path() const { return m_path; }
    /// Each file as it last was when it could be read.
    const Project& project() const { return m_project; }
    /// Why each of the files that cannot be read now cannot, by path. The message names the file.
    const std::map<QString, QString>& unreadable() const { return m_unreadable; }
    QStringList unreadablePaths() const;
    /// The files that went with `project.json` or before it, as when the folder is deleted, renamed or unmounted.
    /// That is no edit: `project` has them, and the next write brings them back.
    const std::set<QString>& lost() const { return m_lost; }

    /// Refuses where the game would need a file that cannot be read.
    Result<> checkPlayable() const;
    /// Refuses where writing `project` would replace or remove such a file.
    Result<> checkReplaceable(const Project& project) const;

    /// Takes in what has changed on disk, first completing a save that was cut short.
    Result<> read();
    /// Writes, whole or not at all, the files in which `project` differs and those that are lost. The others keep
    /// every byte. It refuses a project that could not be opened again. The files of an earlier format are first kept
    /// as a bundle beside them.
    Result<Written> write(const Project& project);
    /// What the user should be told of the last `write`, besides that it is done. Usually empty.
    const QString& notice() const { return m_notice; }

private:
    Result<> adoptFile(const QString& path, const StoredFile& file);
    void adopt(StoredFiles files);
    void adoptRemovals(const StoredFiles& files);
    QStringList pathsToWrite(const Project& project) const;
    Result<Written> writeLocked(const FileChanges& changes);
    Result<> keepEarlierFormat(const StoredFiles& present);

    QString m_path;
    Project m_project;
    LargeMaps m_largeMaps = LargeMaps::Read;
    StoredFiles m_files;
    std::map<QString, QString> m_unreadable;
    std::set<QString> m_lost;
    /// The files that other programs have removed since they last added one. Deleting the whole folder begins so.
    Project m_removed;
    QString m_notice;
};

/// Writes `project` into a folder that is empty or does not exist yet, and on failure leaves it so. `extras` are files
/// that lie beside `project.json` and are no part of the game.
Result<ProjectFolder> createProject(const QString& folder, const Project& project, const FileSet& extras = {});

/// The project in `folder`, without any stray file that it can do without.
Result<Project> loadProject(const QString& folder);

/// Reads a project folder or a bundle, to play it. Of a folder's large maps, only the start map has passed
/// `Map::check`.
Result<Project> loadGame(const QString& path);

} // namespace tsumiki
