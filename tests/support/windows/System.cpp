#include "tests/support/System.h"

#include "platform/windows/Handle.h"

#include <QDir>

#include <bit>
#include <tlhelp32.h>

namespace tsumiki {
namespace {

OwnedHandle processFor(qint64 process, DWORD access)
{
    return OwnedHandle(OpenProcess(access, FALSE, static_cast<DWORD>(process)));
}

} // namespace

void useOwnProfile(const QString& scratchFolder)
{
    // No variable moves the registry or the folder for applications' data.
    qputenv("TSUMIKI_PROFILE", "Tsumiki-" + QDir(scratchFolder).dirName().toUtf8());
}

void removeOwnProfile()
{
    const QString profile = qEnvironmentVariable("TSUMIKI_PROFILE");
    if (!profile.startsWith("Tsumiki-"))
        return;
    RegDeleteTreeW(HKEY_CURRENT_USER, ("Software\\" + profile).toStdWString().c_str());
    for (const char* folder : {"APPDATA", "LOCALAPPDATA"})
        QDir(qEnvironmentVariable(folder) + '/' + profile).removeRecursively();
}

QList<qint64> childrenOf(qint64 parent)
{
    const OwnedHandle all = owned(CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0));
    QList<qint64> children;
    PROCESSENTRY32W entry{};
    entry.dwSize = sizeof entry;
    for (bool hasMore = Process32FirstW(all.get(), &entry); hasMore; hasMore = Process32NextW(all.get(), &entry)) {
        if (entry.th32ParentProcessID == parent && std::wstring_view(entry.szExeFile) != L"conhost.exe")
            children << entry.th32ProcessID;
    }
    return children;
}

bool isRunning(qint64 process)
{
    return WaitForSingleObject(processFor(process, SYNCHRONIZE).get(), 0) == WAIT_TIMEOUT;
}

void killProcess(qint64 process)
{
    TerminateProcess(processFor(process, PROCESS_TERMINATE).get(), STATUS_ACCESS_VIOLATION);
}

double cpuSecondsOf(qint64 process)
{
    FILETIME ignored{};
    FILETIME system{};
    FILETIME user{};
    GetProcessTimes(processFor(process, PROCESS_QUERY_LIMITED_INFORMATION).get(), &ignored, &ignored, &system, &user);
    return static_cast<double>(std::bit_cast<qint64>(system) + std::bit_cast<qint64>(user)) / 1e7;
}

qint64 liveHeapBytes()
{
    const HANDLE heap = GetProcessHeap();
    qint64 bytes = 0;
    HeapLock(heap);
    for (PROCESS_HEAP_ENTRY entry{}; HeapWalk(heap, &entry);)
        bytes += entry.wFlags & PROCESS_HEAP_ENTRY_BUSY ? entry.cbData : 0;
    HeapUnlock(heap);
    return bytes;
}

} // namespace tsumiki
