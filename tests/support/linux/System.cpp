#include "tests/support/System.h"

#include "common/Result.h"

#include <QDir>

#include <csignal>
#include <malloc.h>
#include <unistd.h>

namespace tsumiki {
namespace {

/// The fields of proc(5)'s `stat`, counted from the one after the name.
enum StatField { kState = 0, kParent = 1, kUserTicks = 11, kSystemTicks = 12 };

QByteArray statOf(qint64 process, StatField field)
{
    QFile file(fill("/proc/%1/stat", process));
    const QByteArray line = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    return line.mid(line.lastIndexOf(')') + 2).split(' ').value(field);
}

} // namespace

void useOwnProfile(const QString& scratchFolder)
{
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, QFile::encodeName(scratchFolder));
    qputenv("TSUMIKI_PROFILE", "Tsumiki");
}

void removeOwnProfile() {}

QList<qint64> childrenOf(qint64 parent)
{
    QList<qint64> children;
    for (const QString& name : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        if (statOf(name.toLongLong(), kParent).toLongLong() == parent)
            children << name.toLongLong();
    }
    return children;
}

bool isRunning(qint64 process)
{
    const QByteArray state = statOf(process, kState);
    return !state.isEmpty() && state != "Z";
}

void killProcess(qint64 process)
{
    kill(static_cast<pid_t>(process), SIGKILL);
}

double cpuSecondsOf(qint64 process)
{
    const double ticks = statOf(process, kUserTicks).toDouble() + statOf(process, kSystemTicks).toDouble();
    return ticks / static_cast<double>(sysconf(_SC_CLK_TCK));
}

qint64 liveHeapBytes()
{
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<qint64>(heap.uordblks) + static_cast<qint64>(heap.hblkhd);
}

} // namespace tsumiki
