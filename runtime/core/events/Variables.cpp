#include "core/events/Variables.h"

#include "core/base/Hasher.h"

#include <bit>

namespace tsumiki::core {

std::uint32_t Variables::hashOf(std::u16string_view name)
{
    Hasher hasher;
    hasher.addText(name);
    return static_cast<std::uint32_t>(hasher.value() ^ (hasher.value() >> 32));
}

std::optional<std::int64_t> Variables::find(std::u16string_view name) const
{
    const Value* value = valueOf(name);
    return value ? std::optional(numberIn(*value)) : std::nullopt;
}

void Variables::declare(std::span<const Name> names)
{
    const std::size_t count = m_entries.size();
    for (const Name& name : names) {
        if (!valueOf(name))
            m_entries.push_back({name});
    }
    if (m_entries.size() == count)
        return;
    std::sort(m_entries.begin(), m_entries.end(), [](const Entry& a, const Entry& b) { return a.name < b.name; });
    fillTable();
}

void Variables::declare(std::u16string_view name, std::int64_t first)
{
    const std::size_t cell = cellFor(name, hashOf(name));
    if (m_table[cell] != kFree)
        return;
    const auto isBefore = [name](const Entry& entry) { return entry.name < name; };
    const auto place
        = static_cast<int>(std::partition_point(m_entries.begin(), m_entries.end(), isBefore) - m_entries.begin());
    m_entries.insert(m_entries.begin() + place, {Name(name), first});
    if (4 * m_entries.size() > m_table.size())
        return fillTable();
    for (int& each : m_table)
        each += each >= place ? 1 : 0;
    m_table[cell] = place;
}

void Variables::set(std::u16string_view name, Value value)
{
    declare(name, 0);
    if (auto* number = std::get_if<std::int64_t>(&value))
        *number = limited(*number);
    Entry& entry = m_entries[m_table[cellFor(name, hashOf(name))]];
    if (entry.value != value && (m_changed.empty() || m_changed.back() != name))
        m_changed.push_back(entry.name);
    entry.value = std::move(value);
}

bool Variables::isValid() const
{
    const auto isOutOfOrder = [](const Entry& a, const Entry& b) { return a.name >= b.name; };
    return std::adjacent_find(m_entries.begin(), m_entries.end(), isOutOfOrder) == m_entries.end()
        && std::all_of(m_entries.begin(), m_entries.end(),
                       [](const Entry& entry) { return isValidValue(entry.value); });
}

void Variables::readFrom(Reader& reader)
{
    reader.read(m_entries);
    fillTable();
}

void Variables::fillTable()
{
    m_table.assign(std::bit_ceil(4 * m_entries.size() + 1), kFree);
    for (int place = 0; place < std::ssize(m_entries); ++place)
        m_table[cellFor(m_entries[place].name, hashOf(m_entries[place].name))] = place;
}

} // namespace tsumiki::core
