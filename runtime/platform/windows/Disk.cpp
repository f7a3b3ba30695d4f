#include "platform/Disk.h"

#include "platform/Retrying.h"
#include "platform/windows/Handle.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRandomGenerator>

#include <io.h>

namespace tsumiki {
namespace {

/// Long enough for a virus scanner, the search index or a cloud drive to let go of a file.
constexpr std::chrono::seconds kHolderPatience{2};
constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// The form that may be longer than 260 characters.
QString longFormOf(const QString& path)
{
    const QString native = QDir::toNativeSeparators(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    return native.startsWith("\\\\") ? "\\\\?\\UNC" + native.mid(1) : "\\\\?\\" + native;
}

std::wstring widePathOf(const QString& path)
{
    return longFormOf(path).toStdWString();
}

std::error_code errorFrom(DWORD code)
{
    const bool isHeld = code == ERROR_SHARING_VIOLATION || code == ERROR_USER_MAPPED_FILE;
    return isHeld ? make_error_code(std::errc::device_or_resource_busy)
                  : std::error_code(static_cast<int>(code), std::system_category());
}

DWORD outcomeOf(bool hasSucceeded)
{
    return hasSucceeded ? ERROR_SUCCESS : GetLastError();
}

/// That a file is not there is what was wanted.
DWORD ignoringAbsence(DWORD code)
{
    return code == ERROR_FILE_NOT_FOUND || code == ERROR_PATH_NOT_FOUND ? ERROR_SUCCESS : code;
}

/// Repeats `attempt` while it fails as it would for a file that is open elsewhere, or is about to be deleted.
template<typename Attempt> std::error_code onceLetGo(Attempt attempt)
{
    DWORD code = ERROR_SUCCESS;
    retryFor(kHolderPatience, [&] {
        code = attempt();
        return code != ERROR_SHARING_VIOLATION && code != ERROR_USER_MAPPED_FILE && code != ERROR_ACCESS_DENIED;
    });
    return errorFrom(code);
}

/// Fails while anybody has the file open, or where this user may not delete it.
DWORD tryHoldingAlone(const std::wstring& path)
{
    const OwnedHandle file
        = owned(CreateFileW(path.c_str(), DELETE, 0, nullptr, OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT, nullptr));
    return ignoringAbsence(outcomeOf(file != nullptr));
}

/// A read-only file can be neither replaced nor removed, as it can on Linux.
void dropReadOnly(const std::wstring& path)
{
    const DWORD attributes = GetFileAttributesW(path.c_str());
    if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_READONLY))
        SetFileAttributesW(path.c_str(), attributes & ~DWORD{FILE_ATTRIBUTE_READONLY});
}

/// The same however the folder is reached or spelt. Empty where it is not there.
QString lockNameOf(const QString& folder)
{
    const OwnedHandle opened = owned(CreateFileW(widePathOf(folder).c_str(), 0, kShareAll, nullptr, OPEN_EXISTING,
                                                 FILE_FLAG_BACKUP_SEMANTICS, nullptr));
    if (!opened)
        return {};
    std::wstring real(GetFinalPathNameByHandleW(opened.get(), nullptr, 0, VOLUME_NAME_NT), L'\0');
    GetFinalPathNameByHandleW(opened.get(), real.data(), static_cast<DWORD>(real.size()), VOLUME_NAME_NT);
    const QString path = real.empty() ? longFormOf(folder) : QString::fromWCharArray(real.c_str());
    return "Global\\Tsumiki-"
        + QCryptographicHash::hash(path.toCaseFolded().toUtf8(), QCryptographicHash::Sha1).toHex();
}

/// Is never open, and says why.
class DeniedFile : public QFile {
public:
    DeniedFile() { setErrorString(qt_error_string(ERROR_ACCESS_DENIED)); }
};

} // namespace

// `QSaveFile` tries its rename only once, and then deletes what was written.
PendingFile::PendingFile(const QString& path)
{
    const QFileInfo target(path);
    m_path = target.isSymbolicLink() && target.exists() ? target.canonicalFilePath() : path;
    if (target.exists() && (target.isDir() || !target.isWritable())) {
        m_file = std::make_unique<DeniedFile>();
        return;
    }
    m_file = std::make_unique<QFile>(m_path + '.' + QString::number(QRandomGenerator::global()->generate(), 36));
    m_file->open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered);
}

PendingFile::~PendingFile()
{
    if (m_file->isOpen())
        static_cast<QFile&>(*m_file).remove();
}

std::error_code PendingFile::commit()
{
    if (!FlushFileBuffers(reinterpret_cast<HANDLE>(_get_osfhandle(m_file->handle()))))
        return errorFrom(GetLastError());
    m_file->close();
    const std::error_code error = moveFile(m_file->fileName(), m_path);
    if (error)
        removeFile(m_file->fileName());
    return error;
}

std::error_code createFolder(const QString& folder)
{
    const std::wstring wide = widePathOf(folder);
    return QFileInfo(folder).isDir() ? std::error_code()
                                     : errorFrom(outcomeOf(CreateDirectoryW(wide.c_str(), nullptr)));
}

std::error_code checkReplaceable(const QString& path)
{
    return onceLetGo([wide = widePathOf(path)] { return tryHoldingAlone(wide); });
}

std::error_code moveFile(const QString& from, const QString& to)
{
    const std::wstring source = widePathOf(from);
    const std::wstring target = widePathOf(to);
    dropReadOnly(target);
    return onceLetGo([&] {
        const DWORD code = outcomeOf(
            MoveFileExW(source.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
        // Windows says "access denied" of a target that is only open.
        const bool isHeld = code == ERROR_ACCESS_DENIED && tryHoldingAlone(target) == ERROR_SHARING_VIOLATION;
        return isHeld ? DWORD{ERROR_SHARING_VIOLATION} : code;
    });
}

std::error_code removeFile(const QString& path)
{
    const std::wstring wide = widePathOf(path);
    dropReadOnly(wide);
    return onceLetGo([&] { return ignoringAbsence(outcomeOf(DeleteFileW(wide.c_str()))); });
}

std::error_code syncFolder(const QString&)
{
    // Windows has no call for it. Each move is written through instead.
    return {};
}

QByteArray pathForLibraries(const QString& path)
{
    return longFormOf(path).toUtf8();
}

bool hasWindowsFileNames()
{
    return true;
}

void surviveFileSizeLimit() {}

/// The lock is that a named event exists. A mutex would belong to one thread, and would let that thread in twice.
struct FolderLock::Claim {
    OwnedHandle event;
};

FolderLock::FolderLock(const QString& folder, std::chrono::milliseconds patience)
{
    const std::wstring name = lockNameOf(folder).toStdWString();
    if (name.empty()) {
        m_state = State::Unavailable;
        return;
    }
    retryFor(patience, [&] {
        SetLastError(ERROR_SUCCESS);
        OwnedHandle event(CreateEventW(nullptr, TRUE, FALSE, name.c_str()));
        // Access is denied to the event of another user.
        if (const DWORD code = GetLastError(); code == ERROR_ALREADY_EXISTS || code == ERROR_ACCESS_DENIED)
            return false;
        m_state = event ? State::Held : State::Unavailable;
        m_claim = std::make_shared<Claim>(std::move(event));
        return true;
    });
}

} // namespace tsumiki
