#include "AssetMonitor.h"

#include <QDir>
#include <QtConcurrentRun>

namespace tsumiki {

AssetMonitor::AssetMonitor(Document& document) : m_document(document)
{
    m_settling.setSingleShot(true);
    m_settling.setInterval(30);
    connect(&m_settling, &QTimer::timeout, this, &AssetMonitor::readDisk);
    connect(&m_disk, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_disk, &QFileSystemWatcher::directoryChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_work, &QFutureWatcherBase::finished, this, &AssetMonitor::finish);
    connect(&document, &Document::filesChanged, this, &AssetMonitor::start);
    connect(&document, &Document::mapChanged, this, &AssetMonitor::start);
    connect(&document, &Document::opened, this, [this] {
        m_diskProblem.clear();
        watchDisk();
        start();
    });
}

void AssetMonitor::start()
{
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
    m_audit = Audit(m_document.project(), m_inspections);
    m_isWorking = false;
    if (m_audited != m_document.project().assets())
        start();
    else
        Q_EMIT audited();
}

void AssetMonitor::readDisk()
{
    if (!m_document.isOpen())
        return;
    const Result<> read = m_document.refresh();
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
    QStringList paths{folder.path()};
    for (const QString& path : {kAssetFolder, kMapFolder, kSpriteFolder, kSettingsFile})
        paths << folder.filePath(path);
    for (const auto& map : m_document.project().maps)
        paths << folder.filePath(mapPath(map.first));
    for (const auto& file : m_document.project().files)
        paths << folder.filePath(file.first);
    m_disk.addPaths(paths);
}

} // namespace tsumiki
