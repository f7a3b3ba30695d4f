#pragma once

#include "Project.h"

#include <QUndoStack>

namespace tsumiki {

/// The open project. It owns undo and the dirty flag, and announces every change. Panels only listen, and every edit
/// is an undo command.
class Document : public QObject {
    Q_OBJECT

public:
    /// `project` is what `loadProject(folder)` gave.
    void open(const QString& folder, Project project);
    void close() { open({}, {}); }

    bool isOpen() const { return !m_folder.isEmpty(); }
    bool isModified() const { return !m_undoStack.isClean(); }
    const QString& folder() const { return m_folder; }
    const Project& project() const { return m_project; }
    /// Null when there is no such map.
    const Map* map(const QString& name) const;
    QUndoStack& undoStack() { return m_undoStack; }

    /// On failure the files are as they were, and the document stays modified.
    Result<> save();
    /// Takes in each script, asset or settings file that another program has saved. Maps are left alone.
    Result<> refresh();

    /// Writes `patch`, which lies inside the map. Edits in a row with the same `gesture`, if not 0, undo as one.
    void setCells(const QString& mapName, core::Cell corner, const core::Heightmap& patch, const QString& undoText,
                  int gesture = 0);
    /// Adds or replaces a whole map.
    void putMap(const QString& name, Map map, const QString& undoText);

    /// Adds, replaces or removes files other than maps and settings.
    void changeFiles(const FileChanges& changes, const QString& undoText);
    /// The settings and the scripts that name it follow. `to` is not taken.
    void renameAsset(const QString& from, const QString& to, const QString& undoText);

Q_SIGNALS:
    /// Another project, or none.
    void opened();
    /// The settings, scripts or assets are different.
    void filesChanged();
    /// A map was added, removed or replaced.
    void mapChanged(const QString& name);
    void cellsChanged(const QString& mapName, const tsumiki::core::CellRect& area);

private:
    class SetCells;
    class PutMap;
    class ChangeFiles;
    class RenameAsset;

    QString m_folder;
    Project m_project;
    Project m_onDisk;
    QUndoStack m_undoStack;
};

} // namespace tsumiki
