#include "core/saves/Fact.h"

#include <charconv>

namespace tsumiki::core {

std::int64_t numberInFact(const Name& numeral)
{
    const std::string digits(numeral.begin(), numeral.end());
    std::int64_t value = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return value;
}

} // namespace tsumiki::core
