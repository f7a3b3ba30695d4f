#pragma once

#include "core/input/Input.h"
#include "project/schema/Schema.h"

// The `command` of a replay's line.

namespace tsumiki {

schema::Check commandSchema();
/// Of one that has passed that check.
core::ScreenCommand commandFrom(const Json& json);
Json commandAsJson(const core::ScreenCommand& command);

} // namespace tsumiki
