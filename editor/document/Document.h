#pragma once

#include "editor/document/FolderSync.h"
#include "project/storage/ProjectFolder.h"

#include <QUndoStack>

namespace tsumiki {

class GestureCommand;

/// One grid of one map. A name alone is that map's heights.
struct MapLayer {
    MapLayer(QString name, core::Layer which = {}) : map(std::move(name)), layer(which) {}
    MapLayer(const char* name) : map(name) {}

    bool operator==(const MapLayer&) const = default;

    QString map;
    core::Layer layer;
};

/// The open project. It owns undo and the dirty flag, and announces every change. Panels only listen, and every edit
/// is an undo command.
class Document : public QObject {
    Q_OBJECT

public:
    void open(ProjectFolder folder);
    void close() { open({}); }
    bool isOpen() const { return !folder().isEmpty(); }
    bool isModified() const { return !m_undoStack.isClean(); }

    const QString& folder() const { return m_disk.path(); }
    const ProjectFolder& disk() const { return m_disk; }
    const Project& project() const { return m_project; }
    /// The settings as JSON. Dozens of forms read it after each edit, so it is made only once.
    std::shared_ptr<const Json> settingsJson() const;
    /// As `languagesOf`. Those of a game that lists none stay as they were read, whatever is typed.
    QStringList languages() const;
    const Project& onDisk() const { return m_disk.project(); }
    /// Null when there is no such map.
    const Map* map(const QString& name) const;
    /// The map exists.
    core::Grid cells(const MapLayer& grid, const core::CellRect& area) const
    {
        return map(grid.map)->layers().copy(grid.layer, area);
    }
    QUndoStack& undoStack() { return m_undoStack; }

    /// Saves and reloads.
    FolderSync& sync() { return m_sync; }
    /// Decides about files that another program has changed, and that have been edited here too.
    std::function<bool(const QStringList& paths)> prefersDisk;
    /// Decides whether a save replaces files that cannot be read.
    std::function<bool(const QString& reasons)> mayReplace;

    /// Edits in a row with the same gesture, if it is not 0, undo as one.
    int newGesture() { return ++m_lastGesture; }
    /// The same gesture for as long as `source` stays the same, such as a spin box that is being turned.
    int gestureOf(const QString& source);

    /// Writes `patch`, which lies inside the map.
    void setCells(const MapLayer& grid, core::Cell corner, const core::Grid& patch, const QString& undoText,
                  int gesture = 0);
    void changeThings(const QString& mapName, ThingChanges changes, const QString& undoText, int gesture = 0);
    /// Adds or replaces a whole map.
    void putMap(const QString& name, Map map, const QString& undoText, int gesture = 0);
    /// Adds, replaces or removes files other than maps and settings.
    void changeFiles(const FileChanges& changes, const QString& undoText, int gesture = 0);
    void editSettings(const std::function<void(Settings& settings)>& edit, const QString& undoText, int gesture = 0);
    /// For an edit that reaches across files. Only what it changes is kept for undo.
    void editProject(const std::function<void(Project& project)>& edit, const QString& undoText, int gesture = 0);

Q_SIGNALS:
    /// Another project, or none.
    void opened();
    /// The same project, in another folder.
    void moved();
    /// It has been saved, or other files are lost or cannot be read.
    void diskChanged();
    /// The settings, scripts, sprites or assets are different.
    void filesChanged();
    /// Comes just before that, where it is not only the settings.
    void otherFilesChanged(const QStringList& paths);
    /// Those that were added, removed or replaced.
    void mapsChanged(const QStringList& names);
    void cellsChanged(const QString& mapName, const tsumiki::core::CellRect& area, tsumiki::core::Layer layer);
    /// Those that were added, changed or removed.
    void thingsChanged(const QString& mapName, const tsumiki::ThingSet& things);
    /// Comes with each of the five above.
    void edited();

private:
    friend class FolderSync;
    class SetCells;
    class ChangeThings;
    class Exchange;
    struct Parts;

    void push(std::unique_ptr<GestureCommand> command, const QString& undoText);
    /// Outside undo: no earlier step brings back the one that it had.
    void replaceId(const Json& id);
    /// Returns the files in which the project now follows the disk.
    QStringList adoptRead(ProjectFolder read);
    void adoptWritten(ProjectFolder written);
    /// `before` is what was on disk until now.
    QStringList pathsToTake(const Project& before) const;
    void updateModified();

    ProjectFolder m_disk;
    Project m_project;
    /// Null until it is asked for, whenever the settings have changed.
    mutable std::shared_ptr<const Json> m_settingsJson;
    /// Empty until they are asked for.
    mutable QStringList m_unlistedLanguages;
    QUndoStack m_undoStack;
    /// Those that `replaceId` has replaced, and the one that it gave last.
    QList<Json> m_formerIds;
    Json m_newId;
    int m_lastGesture = 0;
    std::pair<QString, int> m_sourceGesture;
    FolderSync m_sync{*this};
};

} // namespace tsumiki
