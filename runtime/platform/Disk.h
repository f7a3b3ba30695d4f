#pragma once

#include <QFileDevice>

#include <chrono>
#include <memory>
#include <system_error>

/// On Windows, a file cannot be replaced or removed while a program has it open, as a virus scanner does for a moment.
/// These wait a little for it, and then fail with `std::errc::device_or_resource_busy`.
namespace tsumiki {

/// A new file that takes the place of `path` whole, or not at all.
class PendingFile {
public:
    explicit PendingFile(const QString& path);
    ~PendingFile();

    /// It is unbuffered. Where it is not open, `errorString` says why.
    QFileDevice& file() { return *m_file; }
    /// Waits until the disk has what was written, and gives it its name.
    std::error_code commit();

private:
    QString m_path;
    std::unique_ptr<QFileDevice> m_file;
};

/// One that is there already is no error.
std::error_code createFolder(const QString& folder);
/// Finds beforehand what would keep the file at `path`, if there is one, from being replaced or removed.
std::error_code checkReplaceable(const QString& path);
/// In one step, and over whatever file is at `to`.
std::error_code moveFile(const QString& from, const QString& to);
/// One that is not there is no error.
std::error_code removeFile(const QString& path);
/// Waits until the disk has the names in a folder.
std::error_code syncFolder(const QString& folder);

/// `path` as a C library must be given it, however long it is.
QByteArray pathForLibraries(const QString& path);

/// Whether files here can have only the names that Windows allows.
bool hasWindowsFileNames();

/// Has a write past `ulimit -f` fail as one to a full disk does, where it would otherwise end the process.
void surviveFileSizeLimit();

/// Keeps other processes and threads out of a folder while it lasts. It writes nothing, so it works on a full or
/// read-only disk, and it cannot outlive its process.
class FolderLock {
public:
    enum class State {
        Held,
        /// Somebody else kept it for longer than `patience`.
        Busy,
        /// The folder is not there, or its file system has no locks.
        Unavailable,
    };

    FolderLock(const QString& folder, std::chrono::milliseconds patience);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

    State state() const { return m_state; }

private:
    /// What the system holds the lock by.
    struct Claim;

    std::shared_ptr<Claim> m_claim;
    State m_state = State::Busy;
};

} // namespace tsumiki
