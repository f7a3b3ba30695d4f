#pragma once

#include "core/events/Expression.h"

namespace tsumiki::playtest {

/// A variable compared with a number. One that stands by itself is `Unequal` to 0.
struct Threshold {
    core::Name variable = {};
    core::Expression::Op comparison = core::Expression::Op::AtLeast;
    std::int64_t value = 1;

    bool holdsFor(std::int64_t actual) const;
    bool operator==(const Threshold&) const = default;
};

/// What a condition asks, as far as reading it tells.
struct ConditionParts {
    explicit ConditionParts(const core::Expression& condition);

    std::vector<Threshold> thresholds;
    /// The variables that it reads in any other way.
    std::vector<core::Name> others;
    /// Whether it holds just where all of its thresholds do.
    bool isPlain = true;
};

} // namespace tsumiki::playtest
