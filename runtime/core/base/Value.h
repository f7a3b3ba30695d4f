#pragma once

#include "core/base/Archive.h"

#include <algorithm>
#include <string_view>

namespace tsumiki::core {

/// The most that a script's number holds exactly. A result that would pass it, either way, stops there.
inline constexpr std::int64_t kGreatestNumber = (std::int64_t{1} << 53) - 1;

/// What a variable holds.
using Value = std::variant<std::int64_t, Name>;
using NamedValues = std::map<Name, Value>;

constexpr std::int64_t limited(std::int64_t number)
{
    return std::clamp(number, -kGreatestNumber, kGreatestNumber);
}

Name numeralOf(std::int64_t value);
/// Of a text that is only digits, which may be full-width, after a minus sign or none.
std::optional<std::int64_t> numberSpelledBy(std::u16string_view text);
/// A text counts as the number that it spells, and otherwise as 0.
std::int64_t numberIn(const Value& value);
Name textOf(const Value& value);
bool isValidValue(const Value& value);
bool areValidValues(const NamedValues& values);

} // namespace tsumiki::core
