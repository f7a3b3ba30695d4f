#pragma once

#include "importers/fit/Fit.h"

#include <atomic>

namespace tsumiki {

/// The argument that makes `tsumiki` a converter's child process.
inline constexpr auto kFitArgument = "--fit-process";

/// `fitFile` in a child `tsumiki`, so that a converter's crash or hang is only an error. It blocks until then.
Result<Fitted> fitInChildProcess(const QString& path, const Cost& room, const std::atomic<bool>& isCancelled);

/// The child's side: reads the request from standard input, and answers on standard output.
int serveFitRequest();

} // namespace tsumiki
