#pragma once

#include "editor/document/Document.h"
#include "importers/check/Audit.h"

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
    bool isUpToDate() const { return !m_isWorking; }
    /// Until then, `audit` has the problems of the scripts as they were.
    bool hasCheckedScripts() const { return m_checkedScripts == scripts(); }

Q_SIGNALS:
    void audited();

private:
    void start();
    void finish();
    /// With nothing but them.
    Project scripts() const;
    void checkScripts();
    Problems problemsOfDisk() const;
    void noteReload();
    void watchDisk();

    Document& m_document;
    Audit m_audit;
    FileSet m_audited;
    Inspections m_inspections;
    FileSet m_inProgress;
    QFutureWatcher<Inspections> m_work;
    bool m_isWorking = false;
    /// Each check takes a host, so it waits for a pause in the typing.
    QTimer m_typing;
    QTimer m_editingThings;
    QFutureWatcher<std::pair<Project, Problems>> m_scriptWork;
    Project m_checkedScripts;
    Problems m_scriptProblems;
    QFileSystemWatcher m_disk;
    /// Other programs save in several steps.
    QTimer m_settling;
    /// Why the folder could not be read at all.
    QString m_diskProblem;
};

} // namespace tsumiki
