#include "core/base/Value.h"

namespace tsumiki::core {

Name numeralOf(std::int64_t value)
{
    const std::string digits = std::to_string(value);
    return {digits.begin(), digits.end()};
}

std::optional<std::int64_t> numberSpelledBy(std::u16string_view text)
{
    const bool isNegative = text.starts_with(u'-') || text.starts_with(u'－');
    text.remove_prefix(isNegative ? 1 : 0);
    if (text.empty())
        return std::nullopt;
    std::int64_t number = 0;
    for (const char16_t letter : text) {
        const int digit = letter - (letter >= u'０' ? u'０' : u'0');
        if (digit < 0 || digit > 9)
            return std::nullopt;
        number = limited(number * 10 + digit);
    }
    return isNegative ? -number : number;
}

std::int64_t numberIn(const Value& value)
{
    const auto* text = std::get_if<Name>(&value);
    return text ? numberSpelledBy(*text).value_or(0) : *std::get_if<std::int64_t>(&value);
}

Name textOf(const Value& value)
{
    const auto* text = std::get_if<Name>(&value);
    return text ? *text : numeralOf(numberIn(value));
}

bool isValidValue(const Value& value)
{
    return numberIn(value) == limited(numberIn(value));
}

bool areValidValues(const NamedValues& values)
{
    return std::all_of(values.begin(), values.end(), [](const auto& each) { return isValidValue(each.second); });
}

} // namespace tsumiki::core
