#include "platform/windows/host/NodeProcess.h"

#include "platform/windows/HostVariables.h"

#include <array>
#include <cstdlib>
#include <vector>

namespace tsumiki {
namespace {

std::wstring widened(const std::string& ascii)
{
    return {ascii.begin(), ascii.end()};
}

std::wstring commandLineFor(const std::filesystem::path& folder)
{
    const auto quoted = [&](const char* name) { return L'"' + (folder / name).native() + L"\" "; };
    return quoted("node.exe")
        // Should a game get hold of an object of Node's own realm, it can neither compile there nor change anything.
        + L"--disallow-code-generation-from-strings --frozen-intrinsics --no-warnings "
        // Following links would read every folder above, which a container may not.
        + L"--preserve-symlinks --preserve-symlinks-main " + quoted("tsumiki-host.cjs") + quoted("tsumiki-host.node");
}

/// Of the user's own it has only these few, so that NODE_OPTIONS and the like have no effect, and no secret is there.
std::wstring environmentWith(Variables variables)
{
    for (const char* name : {"LOCALAPPDATA", "PATH", "QT_PLUGIN_PATH", "SYSTEMDRIVE", "SYSTEMROOT", "TEMP", "TMP",
                             "TSUMIKI_TRUST", "WINDIR"}) {
        if (const wchar_t* value = _wgetenv(widened(name).c_str()))
            variables[name] = value;
    }
    std::wstring block;
    for (const auto& [name, value] : variables)
        block += widened(name) + L'=' + value + L'\0';
    return block;
}

OwnedHandle inheritableCopyOf(HANDLE handle)
{
    HANDLE copy = nullptr;
    DuplicateHandle(GetCurrentProcess(), handle, GetCurrentProcess(), &copy, 0, TRUE, DUPLICATE_SAME_ACCESS);
    return owned(copy);
}

/// Never a console, which is the user's to type in. Node does not start without one of some kind.
OwnedHandle standardErrorToPassOn()
{
    const HANDLE own = GetStdHandle(STD_ERROR_HANDLE);
    if (const DWORD type = GetFileType(own); type == FILE_TYPE_PIPE || type == FILE_TYPE_DISK)
        return inheritableCopyOf(own);
    return inheritableCopyOf(
        owned(CreateFileW(L"NUL", GENERIC_WRITE, FILE_SHARE_WRITE, nullptr, OPEN_EXISTING, 0, nullptr)).get());
}

OwnedHandle jobForOneProcess()
{
    OwnedHandle job = owned(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_ACTIVE_PROCESS
        | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    limits.BasicLimitInformation.ActiveProcessLimit = 1;
    SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

/// What a process is started with. The values must outlive it.
class StartAttributes {
public:
    StartAttributes()
    {
        constexpr DWORD most = 3;
        SIZE_T size = 0;
        InitializeProcThreadAttributeList(nullptr, most, 0, &size);
        m_bytes.resize(size);
        InitializeProcThreadAttributeList(list(), most, 0, &size);
    }
    ~StartAttributes() { DeleteProcThreadAttributeList(list()); }

    template<typename Value> void add(DWORD_PTR attribute, Value& value)
    {
        UpdateProcThreadAttribute(list(), 0, attribute, &value, sizeof value, nullptr, nullptr);
    }
    LPPROC_THREAD_ATTRIBUTE_LIST list() { return reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(m_bytes.data()); }

private:
    std::vector<std::byte> m_bytes;
};

} // namespace

NodeProcess::NodeProcess(const std::filesystem::path& folder, Variables variables, PSID container)
    : m_job(jobForOneProcess()), m_tested(inheritableCopyOf(owned(CreateEventW(nullptr, TRUE, FALSE, nullptr)).get()))
{
    const OwnedHandle input = inheritableCopyOf(GetStdHandle(STD_INPUT_HANDLE));
    const OwnedHandle output = inheritableCopyOf(GetStdHandle(STD_OUTPUT_HANDLE));
    const OwnedHandle errors = standardErrorToPassOn();
    std::array<HANDLE, 4> inherited{input.get(), output.get(), errors.get(), m_tested.get()};
    // It is in the job from its first moment, so that it cannot outlive a launcher that is killed just then.
    HANDLE job = m_job.get();
    SECURITY_CAPABILITIES noCapabilities{container, nullptr, 0, 0};
    StartAttributes attributes;
    attributes.add(PROC_THREAD_ATTRIBUTE_HANDLE_LIST, inherited);
    attributes.add(PROC_THREAD_ATTRIBUTE_JOB_LIST, job);
    if (container)
        attributes.add(PROC_THREAD_ATTRIBUTE_SECURITY_CAPABILITIES, noCapabilities);

    STARTUPINFOEXW start{};
    start.StartupInfo.cb = sizeof start;
    start.StartupInfo.dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK;
    start.StartupInfo.hStdInput = input.get();
    start.StartupInfo.hStdOutput = output.get();
    start.StartupInfo.hStdError = errors.get();
    start.lpAttributeList = attributes.list();

    variables[hostVariable::kTested] = std::to_wstring(HandleToLong(m_tested.get()));
    std::wstring commandLine = commandLineFor(folder);
    std::wstring environment = environmentWith(std::move(variables));
    PROCESS_INFORMATION started{};
    CreateProcessW((folder / "node.exe").c_str(), commandLine.data(), nullptr, nullptr, TRUE,
                   EXTENDED_STARTUPINFO_PRESENT | CREATE_UNICODE_ENVIRONMENT | DETACHED_PROCESS, environment.data(),
                   folder.c_str(), &start.StartupInfo, &started);
    m_process = owned(started.hProcess);
    const OwnedHandle thread = owned(started.hThread);
}

NodeProcess::~NodeProcess()
{
    // It must be gone before another is given the same input.
    if (m_process && TerminateProcess(m_process.get(), 1))
        WaitForSingleObject(m_process.get(), 5000);
}

bool NodeProcess::waitForTest(std::chrono::milliseconds patience) const
{
    const std::array<HANDLE, 2> either{m_tested.get(), m_process.get()};
    return m_process
        && WaitForMultipleObjects(2, either.data(), FALSE, static_cast<DWORD>(patience.count())) == WAIT_OBJECT_0;
}

int NodeProcess::waitForEnd() const
{
    DWORD status = 1;
    if (m_process && WaitForSingleObject(m_process.get(), INFINITE) == WAIT_OBJECT_0)
        GetExitCodeProcess(m_process.get(), &status);
    return static_cast<int>(status);
}

} // namespace tsumiki
