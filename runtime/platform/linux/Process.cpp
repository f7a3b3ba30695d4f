#include "platform/Process.h"

#include <QCoreApplication>
#include <QFile>
#include <QProcess>

#include <algorithm>
#include <csignal>
#include <fcntl.h>
#include <fstream>
#include <string>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace tsumiki {
namespace {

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

} // namespace

QString programPath(const QString& name)
{
    return QCoreApplication::applicationDirPath() + '/' + name;
}

void superviseChild(QProcess& child, std::optional<std::uint64_t> mostMemory)
{
    child.setChildProcessModifier([mostMemory] {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (mostMemory)
            limitOwnMemory(*mostMemory);
    });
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

bool openStandardInput(QFile& file)
{
    return file.open(stdin, QIODevice::ReadOnly);
}

bool takeStandardOutput(QFile& file)
{
    return file.open(dup(STDOUT_FILENO), QIODevice::WriteOnly) && dup2(STDERR_FILENO, STDOUT_FILENO) >= 0;
}

std::span<char> readStandardInput(std::span<char> room)
{
    return room.first(std::max<ssize_t>(read(STDIN_FILENO, room.data(), room.size()), 0));
}

} // namespace tsumiki
