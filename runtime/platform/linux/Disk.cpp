#include "platform/Disk.h"

#include "platform/Retrying.h"

#include <QFileInfo>
#include <QSaveFile>

#include <csignal>
#include <fcntl.h>
#include <filesystem>
#include <sys/file.h>
#include <unistd.h>

namespace tsumiki {
namespace {

std::error_code lastError()
{
    return {errno, std::generic_category()};
}

std::error_code syncFile(int descriptor)
{
    // EINVAL is from a file system that has no way to sync.
    return fsync(descriptor) == 0 || errno == EINVAL ? std::error_code() : lastError();
}

} // namespace

class OpenFolder {
public:
    explicit OpenFolder(const QString& folder)
        : descriptor(open(pathForLibraries(folder).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC))
    {
    }
    ~OpenFolder()
    {
        if (descriptor >= 0)
            close(descriptor);
    }
    Q_DISABLE_COPY_MOVE(OpenFolder)

    const int descriptor;
};

PendingFile::PendingFile(const QString& path) : m_path(path), m_file(std::make_unique<QSaveFile>(path))
{
    m_file->open(QIODevice::WriteOnly | QIODevice::Unbuffered);
}

PendingFile::~PendingFile() = default;

std::error_code PendingFile::commit()
{
    // `QSaveFile::commit` overlooks a failure of its own last flush and sync, so nothing is left for those to do.
    if (const std::error_code error = syncFile(m_file->handle()))
        return error;
    // It keeps no reason where the file could not be given a name.
    errno = EIO;
    return static_cast<QSaveFile&>(*m_file).commit() ? std::error_code() : lastError();
}

std::error_code createFolder(const QString& folder)
{
    std::error_code error;
    std::filesystem::create_directory(pathForLibraries(folder).constData(), error);
    return error;
}

std::error_code checkReplaceable(const QString& path)
{
    return QFileInfo(QFileInfo(path).path()).isWritable() ? std::error_code()
                                                          : make_error_code(std::errc::permission_denied);
}

std::error_code moveFile(const QString& from, const QString& to)
{
    return rename(pathForLibraries(from).constData(), pathForLibraries(to).constData()) == 0 ? std::error_code()
                                                                                             : lastError();
}

std::error_code removeFile(const QString& path)
{
    std::error_code error;
    std::filesystem::remove(pathForLibraries(path).constData(), error);
    return error;
}

std::error_code syncFolder(const QString& folder)
{
    const OpenFolder opened(folder);
    return opened.descriptor < 0 ? lastError() : syncFile(opened.descriptor);
}

QByteArray pathForLibraries(const QString& path)
{
    return QFile::encodeName(path);
}

bool hasWindowsFileNames()
{
    return false;
}

void surviveFileSizeLimit()
{
    std::signal(SIGXFSZ, SIG_IGN);
}

struct FolderLock::Claim : OpenFolder {
    using OpenFolder::OpenFolder;
};

FolderLock::FolderLock(const QString& folder, std::chrono::milliseconds patience)
    : m_claim(std::make_shared<Claim>(folder))
{
    retryFor(patience, [this] {
        if (flock(m_claim->descriptor, LOCK_EX | LOCK_NB) == 0)
            m_state = State::Held;
        else if (errno != EWOULDBLOCK)
            m_state = State::Unavailable;
        return m_state != State::Busy;
    });
}

} // namespace tsumiki
