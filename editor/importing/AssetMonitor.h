#pragma once

#include "editor/document/Document.h"
#include "editor/importing/FolderWatch.h"
#include "importers/check/Audit.h"

#include <QElapsedTimer>
#include <QFutureWatcher>
#include <QTimer>

namespace tsumiki {

/// Keeps an audit of the open project up to date, in the background, and takes in files that change on disk.
class AssetMonitor : public QObject {
    Q_OBJECT

public:
    explicit AssetMonitor(Document& document);

    Document& document() const { return m_document; }
    const Audit& audit() const { return m_outcome->audit; }
    /// The bytes that `audit` speaks of.
    const FileSet& assets() const { return m_outcome->assets; }
    bool isUpToDate() const { return !m_isWorking && !m_editing.isActive(); }
    /// Until then, `audit` has the problems of the scripts as they were.
    bool hasCheckedScripts() const { return m_checkedScripts == scripts(); }

Q_SIGNALS:
    void audited();

private:
    struct Outcome {
        FileSet assets = {};
        /// Of those, each on its own.
        Inspections inspections = {};
        Audit audit = Audit();
    };

    /// It inspects only the assets that are not as `last` has them.
    static Outcome outcomeOf(const Project& project, const QStringList& unreadable, const Outcome& last);
    void start();
    void finish();
    /// With nothing but them.
    Project scripts() const;
    void checkScripts();
    Problems problemsOfDisk() const;
    void noteReload();

    Document& m_document;
    std::shared_ptr<const Outcome> m_outcome = std::make_shared<const Outcome>();
    QFutureWatcher<std::shared_ptr<const Outcome>> m_work;
    bool m_isWorking = false;
    /// Whether there has been a change since the work began.
    bool m_isStale = false;
    QElapsedTimer m_workTime;
    std::chrono::milliseconds m_lastWorkTime = {};
    /// Until a pause in the edits.
    QTimer m_editing;
    /// Each check takes a host, so it waits for a pause in the typing.
    QTimer m_typing;
    QFutureWatcher<std::pair<Project, Problems>> m_scriptWork;
    Project m_checkedScripts;
    Problems m_scriptProblems;
    FolderWatch m_disk;
    /// Why the folder could not be read at all.
    QString m_diskProblem;
};

} // namespace tsumiki
