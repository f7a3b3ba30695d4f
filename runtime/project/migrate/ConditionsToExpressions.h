#pragma once

#include "common/Json.h"
#include "common/Result.h"

namespace tsumiki {

/// An `if` was once a list of `{"var": …, "is": …, "value": …}`, all of which had to hold. These make each an
/// expression, in a list of events, in a map's file and in `project.json`. A list that is not sound is left for the
/// check to refuse.
void conditionsToExpressionsInEvents(Json& events);
void conditionsToExpressionsInMap(Json& map);
Result<> conditionsToExpressions(Json& settings);

/// The other way, for each `if` of an event or an action that a list can say.
void expressionsToConditions(Json& line);

} // namespace tsumiki
