#include "platform/windows/host/AppContainer.h"

#include "platform/windows/Handle.h"

#include <aclapi.h>
#include <array>
#include <userenv.h>

namespace tsumiki {
namespace {

constexpr auto kContainerName = L"tsumiki.host";

using LocalMemory = std::unique_ptr<void, decltype(&LocalFree)>;

bool namesIdentity(ACL* list, PSID identity)
{
    void* entry = nullptr;
    for (DWORD index = 0; GetAce(list, index, &entry); ++index) {
        auto* allowed = static_cast<ACCESS_ALLOWED_ACE*>(entry);
        if (allowed->Header.AceType == ACCESS_ALLOWED_ACE_TYPE && EqualSid(&allowed->SidStart, identity))
            return true;
    }
    return false;
}

/// As everything in Program Files is. Where this fails, the engine will not start in the container.
void letAppsRead(const std::filesystem::path& path, DWORD inheritance)
{
    alignas(SID) std::array<std::byte, SECURITY_MAX_SID_SIZE> apps{};
    auto size = static_cast<DWORD>(apps.size());
    std::wstring name = path.native();
    ACL* before = nullptr;
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    GetNamedSecurityInfoW(name.c_str(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr, nullptr, &before, nullptr,
                          &descriptor);
    const LocalMemory ownedDescriptor(descriptor, LocalFree);
    // A disk that has no lists must not be given one that names only the apps.
    if (!before || !CreateWellKnownSid(WinBuiltinAnyPackageSid, nullptr, apps.data(), &size)
        || namesIdentity(before, apps.data()))
        return;

    EXPLICIT_ACCESSW grant{FILE_GENERIC_READ | FILE_GENERIC_EXECUTE, GRANT_ACCESS, inheritance, {}};
    BuildTrusteeWithSidW(&grant.Trustee, apps.data());
    ACL* after = nullptr;
    if (SetEntriesInAclW(1, &grant, before, &after) != ERROR_SUCCESS)
        return;
    const LocalMemory ownedList(after, LocalFree);
    SetNamedSecurityInfoW(name.data(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr, nullptr, after, nullptr);
}

/// Not the whole folder, since someone may keep their projects beside a portable studio.
void letAppsRunFrom(const std::filesystem::path& folder)
{
    letAppsRead(folder, NO_INHERITANCE);
    letAppsRead(folder / "plugins", SUB_CONTAINERS_AND_OBJECTS_INHERIT);
    for (const char* name : {"node.exe", "qt.conf", "tsumiki-host.cjs", "tsumiki-host.node"})
        letAppsRead(folder / name, NO_INHERITANCE);
    std::error_code error;
    for (std::filesystem::directory_iterator file(folder, error); !error && file != end(file); file.increment(error)) {
        if (file->path().extension() == ".dll")
            letAppsRead(file->path(), NO_INHERITANCE);
    }
}

} // namespace

AppContainer appContainerFor(const std::filesystem::path& folder)
{
    // A studio starts several hosts at once.
    const OwnedHandle turn = owned(CreateMutexW(nullptr, FALSE, L"Local\\Tsumiki host container"));
    WaitForSingleObject(turn.get(), 5000);

    PSID identity = nullptr;
    HRESULT made = CreateAppContainerProfile(kContainerName, L"Tsumiki", L"Runs a game", nullptr, 0, &identity);
    if (made == HRESULT_FROM_WIN32(ERROR_ALREADY_EXISTS))
        made = DeriveAppContainerSidFromAppContainerName(kContainerName, &identity);
    if (SUCCEEDED(made))
        letAppsRunFrom(folder);

    ReleaseMutex(turn.get());
    return {SUCCEEDED(made) ? identity : nullptr, FreeSid};
}

} // namespace tsumiki
