#include "platform/Process.h"

#include "platform/windows/Handle.h"

#include <QCoreApplication>
#include <QFile>
#include <QProcess>

#include <algorithm>
#include <fcntl.h>
#include <io.h>
#include <psapi.h>

namespace tsumiki {
namespace {

/// Windows ends a job's processes when its last handle closes, which the end of this process sees to.
OwnedHandle makeJob(std::optional<std::uint64_t> mostMemory)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
        | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION | (mostMemory ? JOB_OBJECT_LIMIT_PROCESS_MEMORY : 0);
    limits.ProcessMemoryLimit = mostMemory.value_or(0);
    OwnedHandle job(CreateJobObjectW(nullptr, nullptr));
    SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

OwnedHandle openProcess(long long processId, DWORD access)
{
    return OwnedHandle(OpenProcess(access, FALSE, static_cast<DWORD>(processId)));
}

/// Otherwise the C library changes line ends, and stops reading at a Ctrl+Z.
bool makeBinary(int descriptor)
{
    return descriptor >= 0 && _setmode(descriptor, _O_BINARY) >= 0;
}

} // namespace

QString programPath(const QString& name)
{
    return QCoreApplication::applicationDirPath() + '/' + name + ".exe";
}

void superviseChild(QProcess& child, std::optional<std::uint64_t> mostMemory)
{
    // That is signalled before `start` returns, so before the child is sent anything.
    QObject::connect(&child, &QProcess::started, [&child, job = std::shared_ptr<void>(makeJob(mostMemory))] {
        AssignProcessToJobObject(job.get(),
                                 openProcess(child.processId(), PROCESS_SET_QUOTA | PROCESS_TERMINATE).get());
    });
}

long long residentBytes(long long processId)
{
    const OwnedHandle process = openProcess(processId, PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ);
    PROCESS_MEMORY_COUNTERS counters{};
    const bool isKnown = process && GetProcessMemoryInfo(process.get(), &counters, sizeof counters);
    return isKnown ? static_cast<long long>(counters.WorkingSetSize) : 0;
}

void widenStandardPipes(int)
{
    // A pipe's size is set by whoever makes it, and Qt gives each a megabyte.
}

bool openStandardInput(QFile& file)
{
    return makeBinary(_fileno(stdin)) && file.open(_fileno(stdin), QIODevice::ReadOnly);
}

bool takeStandardOutput(QFile& file)
{
    const int taken = _dup(_fileno(stdout));
    return makeBinary(taken) && file.open(taken, QIODevice::WriteOnly) && _dup2(_fileno(stderr), _fileno(stdout)) == 0;
}

std::span<char> readStandardInput(std::span<char> room)
{
    DWORD count = 0;
    const auto most = static_cast<DWORD>(std::min<std::size_t>(room.size(), MAXDWORD));
    return room.first(ReadFile(GetStdHandle(STD_INPUT_HANDLE), room.data(), most, &count, nullptr) ? count : 0);
}

} // namespace tsumiki
