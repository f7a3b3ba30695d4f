#include "platform/Disk.h"

#include <csignal>
#include <fcntl.h>
#include <sys/file.h>
#include <thread>
#include <unistd.h>

namespace tsumiki {
namespace {

int openFolder(const std::filesystem::path& folder)
{
    return open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

std::error_code lastError()
{
    return {errno, std::generic_category()};
}

} // namespace

std::error_code syncFile(int descriptor)
{
    // EINVAL is from a file system that has no way to sync.
    return fsync(descriptor) == 0 || errno == EINVAL ? std::error_code() : lastError();
}

std::error_code syncFolder(const std::filesystem::path& folder)
{
    const int descriptor = openFolder(folder);
    if (descriptor < 0)
        return lastError();
    const std::error_code error = syncFile(descriptor);
    close(descriptor);
    return error;
}

void surviveFileSizeLimit()
{
    std::signal(SIGXFSZ, SIG_IGN);
}

FolderLock::FolderLock(const std::filesystem::path& folder, std::chrono::milliseconds patience)
    : m_descriptor(openFolder(folder))
{
    constexpr std::chrono::milliseconds pause{2};
    for (auto left = patience; flock(m_descriptor, LOCK_EX | LOCK_NB) != 0; left -= pause) {
        if (errno != EWOULDBLOCK || left < pause) {
            m_state = errno == EWOULDBLOCK ? State::Busy : State::Unavailable;
            return;
        }
        std::this_thread::sleep_for(pause);
    }
}

FolderLock::~FolderLock()
{
    if (m_descriptor >= 0)
        close(m_descriptor);
}

} // namespace tsumiki
