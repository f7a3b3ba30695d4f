#include "platform/Process.h"

#include <algorithm>
#include <csignal>
#include <fcntl.h>
#include <fstream>
#include <string>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace tsumiki {

void dieWithParent()
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

void limitOwnMemory(std::uint64_t bytes)
{
    // AddressSanitizer maps terabytes as it starts, so no program that has it would.
#ifdef __has_feature
#if __has_feature(address_sanitizer)
    bytes = RLIM_INFINITY;
#endif
#endif
    const rlimit memory{bytes, bytes};
    setrlimit(RLIMIT_DATA, &memory);
}

void closeInheritedFiles()
{
    closefrom(STDERR_FILENO + 1);
}

long long residentBytes(long long processId)
{
    long long mappedPages = 0;
    long long residentPages = 0;
    std::ifstream("/proc/" + std::to_string(processId) + "/statm") >> mappedPages >> residentPages;
    return residentPages * sysconf(_SC_PAGESIZE);
}

void widenStandardPipes(int bytes)
{
    fcntl(STDOUT_FILENO, F_SETPIPE_SZ, bytes);
    fcntl(STDIN_FILENO, F_SETPIPE_SZ, bytes);
}

std::span<char> readStandardInput(std::span<char> room)
{
    return room.first(std::max<ssize_t>(read(STDIN_FILENO, room.data(), room.size()), 0));
}

} // namespace tsumiki
