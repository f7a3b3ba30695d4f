#pragma once

namespace tsumiki::core {

/// What the author should hear of, although the match goes on.
enum class Warning { DividedByZero, BadExpression, CannotGetThere, TooManyBars };

} // namespace tsumiki::core
