#pragma once

#include <QString>

#include <cstdint>
#include <optional>
#include <span>

class QFile;
class QProcess;

namespace tsumiki {

/// One of our programs, such as `tsumiki-player`, which all lie in one folder.
QString programPath(const QString& name);

/// Call before `child` starts. It is then killed when this process ends, however that does.
void superviseChild(QProcess& child, std::optional<std::uint64_t> mostMemory = {});

/// 0 for a process that is not there.
long long residentBytes(long long processId);

/// Asks that the pipes of standard input and output each hold this much.
void widenStandardPipes(int bytes);
bool openStandardInput(QFile& file);
/// Opens `file` on standard output, and sends whatever else is printed from now on to standard error.
bool takeStandardOutput(QFile& file);
/// Waits for standard input, and returns as much as has come. It is empty at the end.
std::span<char> readStandardInput(std::span<char> room);

} // namespace tsumiki
