#include "editor/importing/FolderWatch.h"

#include "project/model/Project.h"
#include "project/model/StampFiles.h"
#include "project/storage/StoredFiles.h"

#include <QDir>
#include <QFileSystemWatcher>
#include <QTimer>

namespace tsumiki {
namespace {

/// Other programs save in several steps.
constexpr std::chrono::milliseconds kSettlingTime{30};

/// By whole path. A file that has been replaced is a new file, which has to be watched afresh, and has another time.
using ChangeTimes = QHash<QString, QDateTime>;

ChangeTimes filesToWatchIn(const QDir& folder)
{
    ChangeTimes times;
    for (const QString& path : storedPathsIn(folder.path()))
        times[folder.filePath(path)] = QFileInfo(folder.filePath(path)).metadataChangeTime();
    return times;
}

QStringList foldersToWatchAround(const QDir& folder)
{
    // Its parent tells when it is renamed, or comes back.
    return {folder.path(),
            QFileInfo(folder.absolutePath()).path(),
            folder.filePath(kAssetFolder),
            folder.filePath(kMapFolder),
            folder.filePath(kSpriteFolder),
            folder.filePath(kStampFolder)};
}

} // namespace

class FolderWatch::Worker : public QObject {
public:
    explicit Worker(FolderWatch& owner) : m_owner(owner) {}

    void watch(const QString& folder)
    {
        if (!m_watcher)
            start();
        m_folder = folder;
        update();
    }

private:
    void start()
    {
        m_watcher = new QFileSystemWatcher(this);
        auto* settling = new QTimer(this);
        settling->setSingleShot(true);
        settling->setInterval(kSettlingTime);
        connect(settling, &QTimer::timeout, this, &Worker::update);
        connect(m_watcher, &QFileSystemWatcher::directoryChanged, settling, qOverload<>(&QTimer::start));
        connect(m_watcher, &QFileSystemWatcher::fileChanged, this, [this, settling](const QString& path) {
            m_times.remove(path);
            settling->start();
        });
    }

    void update()
    {
        // The folders come first, so that a file that is added meanwhile is heard of.
        replacePaths(m_watcher->directories(), m_folder.isEmpty() ? QStringList() : foldersToWatchAround(m_folder));
        ChangeTimes times = m_folder.isEmpty() ? ChangeTimes() : filesToWatchIn(m_folder);
        ChangeTimes unwatched = times;
        QStringList outdated;
        for (const QString& path : m_watcher->files()) {
            if (m_times.contains(path) && m_times[path] == times.value(path))
                unwatched.remove(path);
            else
                outdated << path;
        }
        replacePaths(outdated, unwatched.keys());
        m_times = std::move(times);
        if (!m_folder.isEmpty())
            Q_EMIT m_owner.changed();
    }

    void replacePaths(const QStringList& removed, const QStringList& added)
    {
        if (!removed.isEmpty())
            m_watcher->removePaths(removed);
        if (!added.isEmpty())
            m_watcher->addPaths(added);
    }

    FolderWatch& m_owner;
    QFileSystemWatcher* m_watcher = nullptr;
    QString m_folder;
    ChangeTimes m_times;
};

FolderWatch::FolderWatch() : m_worker(new Worker(*this))
{
    m_worker->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_worker, &QObject::deleteLater);
    m_thread.start();
}

FolderWatch::~FolderWatch()
{
    m_thread.quit();
    m_thread.wait();
}

void FolderWatch::watch(const QString& folder)
{
    QMetaObject::invokeMethod(m_worker, [worker = m_worker, folder] { worker->watch(folder); });
}

} // namespace tsumiki
