#pragma once

/// A library that stands in for the C library's `write`, `fsync`, `linkat` and `rename`, linked into the tests and
/// preloaded into the programs. From the chosen call on, all of its sort find the disk full.
namespace tsumiki::failing_disk {

/// Has a program that preloads this call `arm`. It holds the call's number, `f` to fail or `k` to kill, and the folder.
inline constexpr auto kPlanVariable = "TSUMIKI_FAILING_DISK";
/// Such a program prints this on reaching the call.
inline constexpr auto kReachedMark = "[disk failed]";

/// Calls count from 1, and only on files under `folder`. A write gets half of its bytes out first. With `kills`, the
/// process then ends on the spot.
void arm(const char* folder, int call, bool kills = false);
/// Returns whether the call was reached.
bool disarm();

} // namespace tsumiki::failing_disk
