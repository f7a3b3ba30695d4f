#pragma once

#include <cstdint>
#include <span>

namespace tsumiki {

/// These two are for a new child, before it starts its program. It is killed when its parent ends, however that does.
void dieWithParent();
void limitOwnMemory(std::uint64_t bytes);

/// All but the three standard ones.
void closeInheritedFiles();

/// 0 for a process that is not there.
long long residentBytes(long long processId);

/// Asks that the pipes of standard input and output each hold this much.
void widenStandardPipes(int bytes);
/// Waits for standard input, and returns as much as has come. It is empty at the end.
std::span<char> readStandardInput(std::span<char> room);

} // namespace tsumiki
