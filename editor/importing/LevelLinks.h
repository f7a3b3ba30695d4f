#pragma once

#include "editor/document/Document.h"
#include "importers/levels/LevelImport.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace tsumiki {

/// Updates the maps that came from Tiled or LDtk whenever one of their files is saved, and when the project is opened.
/// The paths are this computer's, so they are kept with the studio's settings and not in the project.
class LevelLinks : public QObject {
    Q_OBJECT

public:
    explicit LevelLinks(Document& document);

    /// Takes in what has been `imported` into `before` from the file at `path`, as one undo step, and goes on watching
    /// it.
    void adopt(const QString& path, const Levels& levels, const Project& before, const ImportedLevels& imported);

Q_SIGNALS:
    /// What an update did or passed over, or why it failed.
    void noted(const QStringList& notes);

private:
    struct Update;

    QString settingsKey() const;
    void store();
    void watch(const QStringList& files);
    void updateAll();
    void finish(const Project& before, const std::vector<Update>& updates);

    Document& m_document;
    /// For each level's or world's path, the keys of the levels that it has had.
    QVariantMap m_links;
    QFileSystemWatcher m_files;
    /// A program may save in several steps.
    QTimer m_pause;
    bool m_isUpdating = false;
};

} // namespace tsumiki
