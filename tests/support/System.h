#pragma once

#include <QList>

/// What tests ask of the operating system. `linux` and `windows` implement it.
namespace tsumiki {

/// Has this program, and those that it starts, keep their settings and data apart from the user's.
void useOwnProfile(const QString& scratchFolder);
/// Removes whatever of that is not in the folder.
void removeOwnProfile();

/// The processes that `parent` has started and that are still there.
QList<qint64> childrenOf(qint64 parent);
bool isRunning(qint64 process);
void killProcess(qint64 process);
double cpuSecondsOf(qint64 process);

/// What this process has allocated and not yet freed. Unlike its resident size, that is exact to the byte.
qint64 liveHeapBytes();

} // namespace tsumiki
