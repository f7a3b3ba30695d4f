#include "editor/importing/AssetMonitor.h"

#include "editor/exporting/Trial.h"

#include <QDir>
#include <QtConcurrentRun>

namespace tsumiki {

AssetMonitor::AssetMonitor(Document& document) : m_document(document)
{
    m_settling.setSingleShot(true);
    m_settling.setInterval(30);
    connect(&m_settling, &QTimer::timeout, this, [this] {
        // Watched afresh before it is read, so that no change falls between the two.
        watchDisk();
        if (m_document.isOpen())
            m_document.sync().reload();
    });
    connect(&document.sync(), &FolderSync::reloaded, this, &AssetMonitor::noteReload);
    connect(&m_disk, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_disk, &QFileSystemWatcher::directoryChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_work, &QFutureWatcherBase::finished, this, &AssetMonitor::finish);
    connect(&document, &Document::filesChanged, this, &AssetMonitor::start);
    connect(&document, &Document::mapsChanged, this, &AssetMonitor::start);
    // Things have events, and are what events name. They change at each step of a drag, and at each letter of a line.
    m_editingThings.setSingleShot(true);
    m_editingThings.setInterval(400);
    connect(&m_editingThings, &QTimer::timeout, this, &AssetMonitor::start);
    connect(&document, &Document::thingsChanged, &m_editingThings, qOverload<>(&QTimer::start));
    connect(&document, &Document::diskChanged, this, [this] {
        watchDisk();
        start();
    });
    connect(&document, &Document::opened, this, [this] {
        m_diskProblem.clear();
        m_checkedScripts = {};
        m_scriptProblems.clear();
        watchDisk();
        start();
    });
    m_typing.setSingleShot(true);
    m_typing.setInterval(std::chrono::seconds(1));
    connect(&m_typing, &QTimer::timeout, this, &AssetMonitor::checkScripts);
    connect(&m_scriptWork, &QFutureWatcherBase::finished, this, [this] {
        std::tie(m_checkedScripts, m_scriptProblems) = m_scriptWork.result();
        start();
    });
}

void AssetMonitor::start()
{
    if (!hasCheckedScripts())
        m_typing.start();
    if (std::exchange(m_isWorking, true))
        return;
    m_inProgress = m_document.project().assets();
    FileSet changed = m_inProgress;
    std::erase_if(changed, [this](const auto& file) {
        return m_audited.contains(file.first) && m_audited[file.first] == file.second;
    });
    m_work.setFuture(QtConcurrent::run(inspectAll, changed));
}

void AssetMonitor::finish()
{
    Inspections inspections = m_work.result();
    inspections.merge(m_inspections);
    std::erase_if(inspections, [this](const auto& entry) { return !m_inProgress.contains(entry.first); });
    m_inspections = std::move(inspections);
    m_audited = m_inProgress;
    m_audit = Audit(m_document.project(), m_inspections, m_document.disk().unreadablePaths());
    m_audit.addFirst(m_scriptProblems);
    m_audit.addFirst(problemsOfDisk());
    m_isWorking = false;
    if (m_audited != m_document.project().assets())
        start();
    else
        Q_EMIT audited();
}

Project AssetMonitor::scripts() const
{
    Project scripts;
    scripts.takeFiles(m_document.project(), {kRulesFile, kVisualFile});
    return scripts;
}

void AssetMonitor::checkScripts()
{
    if (!m_scriptWork.isRunning())
        m_scriptWork.setFuture(
            QtConcurrent::run([checked = scripts()] { return std::pair(checked, problemsOfScripts(checked)); }));
}

Problems AssetMonitor::problemsOfDisk() const
{
    Problems problems = problemsOfFiles(m_document.disk());
    if (!m_diskProblem.isEmpty())
        problems.push_back({"unreadable", nullptr, nullptr, m_diskProblem});
    if (!m_document.disk().lost().empty())
        problems.push_back({"unreadable", nullptr, nullptr,
                            fill(tr("The project is no longer in %1. Save writes all of it there again, and Save as "
                                    "writes it elsewhere."),
                                 m_document.folder())});
    return problems;
}

void AssetMonitor::noteReload()
{
    const Result<>& read = m_document.sync().lastReload();
    watchDisk();
    const QString problem = read ? QString() : read.error();
    if (std::exchange(m_diskProblem, problem) != problem)
        start();
}

void AssetMonitor::watchDisk()
{
    // A file that was replaced is a new file, so everything is watched afresh.
    if (const QStringList watched = m_disk.files() + m_disk.directories(); !watched.isEmpty())
        m_disk.removePaths(watched);
    if (!m_document.isOpen())
        return;
    const QDir folder(m_document.folder());
    // Its parent tells when it is renamed, or comes back.
    QStringList paths{folder.path(), QFileInfo(folder.absolutePath()).path()};
    const QStringList inner = m_document.onDisk().paths() + m_document.disk().unreadablePaths()
        + QStringList{kAssetFolder, kMapFolder, kSpriteFolder};
    for (const QString& path : inner)
        paths << folder.filePath(path);
    m_disk.addPaths(paths);
}

} // namespace tsumiki
