#pragma once

#include "Audit.h"
#include "Document.h"

#include <QFileSystemWatcher>
#include <QFutureWatcher>
#include <QTimer>

namespace tsumiki {

/// Keeps an audit of the open project up to date, in the background, and takes in files that change on disk.
class AssetMonitor : public QObject {
    Q_OBJECT

public:
    explicit AssetMonitor(Document& document);

    Document& document() const { return m_document; }
    const Audit& audit() const { return m_audit; }
    /// The bytes that `audit` speaks of.
    const FileSet& assets() const { return m_audited; }
    /// Why the files on disk could not be taken in, if they could not.
    const QString& diskProblem() const { return m_diskProblem; }
    bool isUpToDate() const { return !m_isWorking; }

Q_SIGNALS:
    void audited();

private:
    void start();
    void finish();
    void readDisk();
    void watchDisk();

    Document& m_document;
    Audit m_audit;
    FileSet m_audited;
    Inspections m_inspections;
    FileSet m_inProgress;
    QFutureWatcher<Inspections> m_work;
    bool m_isWorking = false;
    QFileSystemWatcher m_disk;
    /// Other programs save in several steps.
    QTimer m_settling;
    QString m_diskProblem;
};

} // namespace tsumiki
