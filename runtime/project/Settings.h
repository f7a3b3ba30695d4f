#pragma once

#include "Json.h"
#include "Result.h"

namespace tsumiki {

inline constexpr int kProjectFormat = 1;

/// Parses and checks `project.json`. The result is the whole document, unknown keys included.
Result<Json> readSettings(const QByteArray& bytes);

Result<> checkSettings(const Json& settings);

} // namespace tsumiki
