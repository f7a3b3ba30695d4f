#include "tests/disk/FailingDisk.h"

#include <array>
#include <atomic>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fcntl.h>
#include <string_view>
#include <sys/syscall.h>
#include <unistd.h>

namespace tsumiki::failing_disk {
namespace {

enum class Call { None, Write, Sync, Link, Rename };
using Path = std::array<char, PATH_MAX>;

Path watchedFolder{};
std::atomic<int> callsLeft = 0;
std::atomic<Call> failing = Call::None;
bool killsThere = false;
bool reports = false;

bool isArmed()
{
    return callsLeft > 0 || failing != Call::None;
}

/// The tests run programs inside the folder, so a relative path is under it.
bool isWatched(std::string_view path)
{
    return isArmed() && (!path.starts_with('/') || path.starts_with(watchedFolder.data()));
}

bool isWatched(int descriptor)
{
    if (!isArmed())
        return false;
    Path link{};
    Path file{};
    std::snprintf(link.data(), link.size(), "/proc/self/fd/%d", descriptor);
    return readlink(link.data(), file.data(), file.size() - 1) > 0 && file[0] == '/' && isWatched(file.data());
}

/// Whether this is the chosen call.
bool reaches(Call call)
{
    if (callsLeft <= 0)
        return false;
    if (--callsLeft > 0)
        return false;
    failing = call;
    if (reports)
        syscall(SYS_write, STDERR_FILENO, kReachedMark, std::strlen(kReachedMark));
    return true;
}

int fail()
{
    if (killsThere)
        raise(SIGKILL);
    errno = ENOSPC;
    return -1;
}

bool fails(Call call)
{
    return failing == call || reaches(call);
}

[[gnu::constructor]] void armFromEnvironment()
{
    const char* plan = std::getenv(kPlanVariable);
    if (!plan)
        return;
    char* rest = nullptr;
    const auto call = static_cast<int>(std::strtol(plan, &rest, 10));
    arm(rest + 1, call, *rest == 'k');
    reports = true;
}

} // namespace

void arm(const char* folder, int call, bool kills)
{
    std::snprintf(watchedFolder.data(), watchedFolder.size(), "%s", folder);
    killsThere = kills;
    callsLeft = call;
}

bool disarm()
{
    callsLeft = 0;
    return failing.exchange(Call::None) != Call::None;
}

} // namespace tsumiki::failing_disk

using namespace tsumiki::failing_disk;

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's names are reserved ones
extern "C" ssize_t write(int descriptor, const void* bytes, size_t size)
{
    if (!isWatched(descriptor))
        return syscall(SYS_write, descriptor, bytes, size);
    if (failing == Call::Write)
        return fail();
    const size_t fitting = reaches(Call::Write) ? size / 2 : size;
    return fitting == 0 && size > 0 ? fail() : syscall(SYS_write, descriptor, bytes, fitting);
}

extern "C" int fsync(int descriptor)
{
    return isWatched(descriptor) && fails(Call::Sync) ? fail() : static_cast<int>(syscall(SYS_fsync, descriptor));
}

extern "C" int linkat(int fromFolder, const char* from, int toFolder, const char* to, int flags) noexcept
{
    return isWatched(to) && fails(Call::Link)
        ? fail()
        : static_cast<int>(syscall(SYS_linkat, fromFolder, from, toFolder, to, flags));
}

extern "C" int rename(const char* from, const char* to) noexcept
{
    return isWatched(to) && fails(Call::Rename) ? fail() : renameat(AT_FDCWD, from, AT_FDCWD, to);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
