#include "Recovery.h"

#include "Limits.h"
#include "Zip.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>
#include <QtConcurrent>

namespace tsumiki {

// The copy is a zip of the files that differ from those on disk. An empty entry under this folder marks a removed one.

namespace {

const QString kRemovedFolder = "removed/";

QString recoveryPathOf(const QString& folder)
{
    const QString place = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery/";
    QDir().mkpath(place);
    return place
        + QCryptographicHash::hash(QDir(folder).canonicalPath().toUtf8(), QCryptographicHash::Sha256).toHex().left(32);
}

std::unique_ptr<QLockFile> lockOf(const QString& folder)
{
    auto lock = std::make_unique<QLockFile>(recoveryPathOf(folder) + ".lock");
    // Only its process's death makes it stale.
    lock->setStaleLockTime(0);
    lock->tryLock();
    return lock;
}

Result<> writeCopy(const QString& path, const Project& onDisk, const Project& project)
{
    FileSet files;
    for (const auto& [name, bytes] : changesBetween(onDisk, project))
        files[bytes ? name : kRemovedFolder + name] = bytes.value_or(QByteArray());
    if (files.empty()) {
        QFile::remove(path);
        return {};
    }
    return writeZip(files).and_then([&](const QByteArray& zip) { return writeFile(path, zip); });
}

} // namespace

Recovery::Recovery(Document& document) : m_document(document)
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(std::chrono::seconds(10));
    connect(&m_timer, &QTimer::timeout, this, &Recovery::write);
    connect(&document, &Document::opened, this, &Recovery::takeOver);
    connect(&document, &Document::edited, this, [this] {
        if (!m_timer.isActive())
            m_timer.start();
    });
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, [this](bool isClean) {
        if (isClean)
            removeCopy();
    });
}

Recovery::~Recovery()
{
    removeCopy();
}

bool Recovery::isOpenElsewhere(const QString& folder)
{
    return lockOf(folder)->error() == QLockFile::LockFailedError;
}

Result<> Recovery::restore()
{
    const auto admit = [](const std::vector<ZipEntry>& entries) {
        const bool areSound = std::all_of(entries.begin(), entries.end(), [](const ZipEntry& entry) {
            return entry.size <= sizeLimitOf(entry.name).value_or(0);
        });
        return areSound ? Result<>() : failure(tr("The recovery copy is damaged."));
    };
    return readZip(std::exchange(m_leftovers, {}), admit)
        .and_then([this](const FileSet& changes) {
            FileSet files = filesOf(m_document.project());
            for (const auto& [path, bytes] : changes) {
                if (path.startsWith(kRemovedFolder))
                    files.erase(path.mid(kRemovedFolder.size()));
                else if (sizeLimitOf(path))
                    files[path] = bytes;
            }
            return projectFrom(files);
        })
        .map([this](const Project& recovered) {
            m_document.editProject([&](Project& project) { project = recovered; }, tr("Recover"));
        });
}

void Recovery::discard()
{
    m_leftovers.clear();
    removeCopy();
}

void Recovery::takeOver()
{
    removeCopy();
    m_lock.reset();
    m_lock = m_document.isOpen() ? lockOf(m_document.folder()) : nullptr;
    m_path = m_lock && m_lock->error() != QLockFile::LockFailedError ? recoveryPathOf(m_document.folder()) + ".zip"
                                                                     : QString();
    m_leftovers = readFile(m_path, limits::kProjectBytes).value_or(QByteArray());
}

void Recovery::write()
{
    if (m_path.isEmpty())
        return;
    if (m_writing.isRunning()) {
        m_timer.start();
        return;
    }
    m_writing = QtConcurrent::run([this, path = m_path, onDisk = m_document.onDisk(), project = m_document.project()] {
        if (const Result<> result = writeCopy(path, onDisk, project))
            Q_EMIT written();
        else
            Q_EMIT failed(result.error());
    });
}

void Recovery::removeCopy()
{
    m_timer.stop();
    m_writing.waitForFinished();
    if (!m_path.isEmpty() && !hasLeftovers())
        QFile::remove(m_path);
}

} // namespace tsumiki
