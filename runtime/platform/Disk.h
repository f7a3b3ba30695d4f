#pragma once

#include <chrono>
#include <filesystem>
#include <system_error>

namespace tsumiki {

/// Waits until the disk has what was written to an open file.
std::error_code syncFile(int descriptor);
/// The same for the names in a folder.
std::error_code syncFolder(const std::filesystem::path& folder);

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

    FolderLock(const std::filesystem::path& folder, std::chrono::milliseconds patience);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

    State state() const { return m_state; }

private:
    int m_descriptor;
    State m_state = State::Held;
};

} // namespace tsumiki
