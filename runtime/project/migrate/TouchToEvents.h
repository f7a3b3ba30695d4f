#pragma once

#include "common/Json.h"
#include "common/Result.h"

namespace tsumiki {

/// Until format 3, a kind could have a `touch`, with a `result` of `collect`, `hurt`, `win` or `map`. That becomes its
/// first event, which sends the same `touch:KIND` effect, and its sound becomes that effect's in `meta.sounds`.
Result<> touchToEvents(Json& settings);

} // namespace tsumiki
