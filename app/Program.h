#pragma once

#include "common/Result.h"

/// What the programs share.
namespace tsumiki {

enum ExitStatus { kDone = 0, kFailed = 1, kWrongUsage = 2 };

/// Names the application for its settings, and turns on the user's language. Call once it exists.
void setUpApplication();

/// Qt aborts without a display, and draws blank pictures on its offscreen platform. This says so first.
Result<> checkDisplay();

Result<> printResult(const QByteArray& text);
void printMessage(const QString& text);
/// Prints the error, if there is one.
ExitStatus statusOf(const Result<>& result);

} // namespace tsumiki
