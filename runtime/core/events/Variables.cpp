#include "core/events/Variables.h"

#include <algorithm>

namespace tsumiki::core {
namespace {

bool compares(std::int64_t actual, Comparison comparison, std::int64_t value)
{
    switch (comparison) {
    case Comparison::Equal:
        return actual == value;
    case Comparison::Unequal:
        return actual != value;
    case Comparison::Less:
        return actual < value;
    case Comparison::AtMost:
        return actual <= value;
    case Comparison::More:
        return actual > value;
    case Comparison::AtLeast:
        break;
    }
    return actual >= value;
}

} // namespace

std::optional<std::int64_t> Variables::find(std::u16string_view name) const
{
    const std::size_t place = placeOf(name);
    const bool isThere = place < m_entries.size() && m_entries[place].name == name;
    return isThere ? std::optional(m_entries[place].value) : std::nullopt;
}

bool Variables::hold(std::span<const Condition> conditions) const
{
    return std::all_of(conditions.begin(), conditions.end(), [this](const Condition& condition) {
        return compares((*this)[condition.variable], condition.comparison, condition.value);
    });
}

Name Variables::filledIn(const Name& text) const
{
    Name filled;
    std::size_t open = Name::npos;
    for (const char16_t letter : text) {
        const bool closes = letter == u'}' && open != Name::npos;
        const auto value = closes ? find(std::u16string_view(filled).substr(open + 1)) : std::nullopt;
        if (value)
            filled.replace(open, Name::npos, numeralOf(*value));
        else
            filled += letter;
        open = letter == u'{' ? filled.size() - 1 : closes ? Name::npos : open;
    }
    return filled;
}

Speech Variables::filledIn(Speech speech) const
{
    const auto fillIn = [this](Words& words) { words = {.en = filledIn(words.en), .ja = filledIn(words.ja)}; };
    fillIn(speech.text);
    fillIn(speech.name);
    std::for_each(speech.choices.begin(), speech.choices.end(), fillIn);
    return speech;
}

void Variables::declare(std::u16string_view name, std::int64_t first)
{
    if (!find(name))
        m_entries.insert(m_entries.begin() + static_cast<std::ptrdiff_t>(placeOf(name)), {Name(name), first});
}

void Variables::set(std::u16string_view name, std::int64_t value)
{
    declare(name);
    Entry& entry = m_entries[placeOf(name)];
    value = std::clamp(value, -kGreatest, kGreatest);
    if (std::exchange(entry.value, value) != value && (m_changed.empty() || m_changed.back() != name))
        m_changed.push_back(entry.name);
}

bool Variables::isValid() const
{
    const auto isOutOfOrder = [](const Entry& a, const Entry& b) { return a.name >= b.name; };
    const auto fits = [](const Entry& entry) { return entry.value >= -kGreatest && entry.value <= kGreatest; };
    return std::adjacent_find(m_entries.begin(), m_entries.end(), isOutOfOrder) == m_entries.end()
        && std::all_of(m_entries.begin(), m_entries.end(), fits);
}

std::size_t Variables::placeOf(std::u16string_view name) const
{
    const auto isBefore = [name](const Entry& entry) { return entry.name < name; };
    return static_cast<std::size_t>(std::partition_point(m_entries.begin(), m_entries.end(), isBefore)
                                    - m_entries.begin());
}

Name numeralOf(std::int64_t value)
{
    const std::string digits = std::to_string(value);
    return {digits.begin(), digits.end()};
}

} // namespace tsumiki::core
