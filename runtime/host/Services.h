#pragma once

#include "host/ScriptContext.h"

namespace tsumiki {

/// Answers a script context's request for what JavaScript cannot do by itself: images, text and painting.
/// Throws `std::exception` for a request that makes no sense.
Message serve(const Json& request, const std::vector<std::span<char>>& given);

/// One of the files that are built into the host.
QByteArray embeddedFile(const QString& name);

} // namespace tsumiki
