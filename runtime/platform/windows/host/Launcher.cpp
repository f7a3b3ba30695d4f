// tsumiki-host.exe. Windows confines a process only as it starts, so this starts the engine in an AppContainer, and
// once more without if it does not come up there. The engine finds out which by its own test, and tells the window.

#include "platform/windows/HostVariables.h"
#include "platform/windows/LoopbackSocket.h"
#include "platform/windows/host/AppContainer.h"
#include "platform/windows/host/NodeProcess.h"

namespace tsumiki {
namespace {

constexpr std::chrono::seconds kLongestConfinedStart{15};
constexpr std::chrono::seconds kLongestStart{60};

/// It exists for as long as any host runs that had to do without its container, so that later ones need not wait too.
constexpr auto kFailureEvent = L"Local\\Tsumiki host container failed";

std::filesystem::path ownFolder()
{
    std::wstring path(32768, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
    return std::filesystem::path(path).parent_path();
}

/// A file and a socket for the engine to try. They are outside its container, since a container may reach its own.
class TestTargets {
public:
    TestTargets()
    {
        std::error_code error;
        const std::filesystem::path path = std::filesystem::temp_directory_path(error)
            / (L"tsumiki-host-" + std::to_wstring(GetCurrentProcessId()) + L".tmp");
        m_file = owned(CreateFileW(path.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE, nullptr,
                                   CREATE_ALWAYS, FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, nullptr));
        if (m_file)
            variables[hostVariable::kFile] = path.native();
        variables[hostVariable::kPort] = std::to_wstring(m_socket.listen());
    }

    Variables variables;

private:
    OwnedHandle m_file;
    LoopbackSocket m_socket;
};

/// Null where it does not come up.
std::unique_ptr<NodeProcess> start(const std::filesystem::path& folder, PSID container)
{
    const TestTargets targets;
    auto node = std::make_unique<NodeProcess>(folder, targets.variables, container);
    return node->waitForTest(container ? kLongestConfinedStart : kLongestStart) ? std::move(node) : nullptr;
}

int launch()
{
    // The engine inherits this. A missing library must end it, and not leave it waiting behind a message box.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
    const std::filesystem::path folder = ownFolder();
    OwnedHandle failure = owned(OpenEventW(SYNCHRONIZE, FALSE, kFailureEvent));
    std::unique_ptr<NodeProcess> node;
    if (const AppContainer container = failure ? AppContainer(nullptr, FreeSid) : appContainerFor(folder)) {
        node = start(folder, container.get());
        if (!node)
            failure = owned(CreateEventW(nullptr, TRUE, FALSE, kFailureEvent));
    }
    if (!node)
        node = start(folder, nullptr);
    return node ? node->waitForEnd() : 1;
}

} // namespace
} // namespace tsumiki

int WINAPI WinMain(HINSTANCE, HINSTANCE, LPSTR, int)
{
    return tsumiki::launch();
}
