#pragma once

#include "core/events/EventValues.h"
#include "project/schema/Field.h"

// The list in the `if` of an event or an action.

namespace tsumiki {

const Fields& conditionFields();
/// `list` has passed the check, or is null.
std::vector<core::Condition> conditionsFrom(const Json& list);
/// As in "keys ≥ 1 and met = 0".
QString sentenceOfConditions(const std::vector<core::Condition>& conditions);

namespace schema {
Check conditions();
} // namespace schema

} // namespace tsumiki
