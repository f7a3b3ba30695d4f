#pragma once

#include "editor/document/Document.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace tsumiki {

/// Imports an animation again whenever its source is saved. The sources' paths are this computer's, so they are kept
/// with the studio's settings and not in the project.
class SourceWatcher : public QObject {
    Q_OBJECT

public:
    explicit SourceWatcher(Document& document);
    void watch(const QString& path);

private:
    QString settingsKey() const;
    void importChanged();

    Document& m_document;
    QFileSystemWatcher m_files;
    /// A program may save in several steps.
    QTimer m_pause;
    QStringList m_changed;
};

} // namespace tsumiki
