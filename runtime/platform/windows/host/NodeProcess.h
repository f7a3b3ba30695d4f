#pragma once

#include "platform/windows/Handle.h"

#include <chrono>
#include <filesystem>
#include <map>
#include <string>

namespace tsumiki {

using Variables = std::map<std::string, std::wstring>;

/// `node.exe`, running the host on this process's standard input and output. It can start no other program, and ends
/// when this is destroyed or this process ends.
class NodeProcess {
public:
    /// With a null `container`, it has all of the user's rights.
    NodeProcess(const std::filesystem::path& folder, Variables variables, PSID container);
    ~NodeProcess();

    /// Whether it gets as far as testing its confinement. Until then, it reads no input and writes no output.
    bool waitForTest(std::chrono::milliseconds patience) const;
    /// Returns its exit status.
    int waitForEnd() const;

private:
    OwnedHandle m_job;
    OwnedHandle m_tested;
    OwnedHandle m_process;
};

} // namespace tsumiki
