#pragma once

#include "core/base/Value.h"

namespace tsumiki::core {

inline constexpr std::u16string_view kScore = u"score";
inline constexpr std::u16string_view kLives = u"lives";

/// A match's named numbers and texts. One that it does not have is 0.
class Variables {
public:
    struct Entry {
        Name name;
        Value value = {};
    };

    /// An expression works this out once for each name in it.
    static std::uint32_t hashOf(std::u16string_view name);

    /// In the order of their names.
    const std::vector<Entry>& all() const { return m_entries; }
    /// Null for one that it does not have.
    const Value* valueOf(std::u16string_view name) const { return valueOf(name, hashOf(name)); }
    const Value* valueOf(std::u16string_view name, std::uint32_t hash) const
    {
        const int place = m_table[cellFor(name, hash)];
        return place == kFree ? nullptr : &m_entries[place].value;
    }
    /// These give it as a number.
    std::optional<std::int64_t> find(std::u16string_view name) const;
    std::int64_t operator[](std::u16string_view name) const { return find(name).value_or(0); }

    /// Adds those that are not there, as 0.
    void declare(std::span<const Name> names);
    void declare(std::u16string_view name, std::int64_t first);
    void set(std::u16string_view name, Value value);
    /// The names of those that `set` has changed since the last call.
    std::vector<Name> takeChanged() { return std::exchange(m_changed, {}); }

    bool isValid() const;
    void writeTo(Writer& writer) const { writer.write(m_entries); }
    void readFrom(Reader& reader);

private:
    static constexpr int kFree = -1;

    /// That which has it, or else the free one where it would go.
    std::size_t cellFor(std::u16string_view name, std::uint32_t hash) const
    {
        const std::size_t mask = m_table.size() - 1;
        std::size_t cell = hash & mask;
        while (m_table[cell] != kFree && !isSame(m_entries[m_table[cell]].name, name))
            cell = (cell + 1) & mask;
        return cell;
    }
    /// Names are short, and a call of `memcmp` would take longer.
    static bool isSame(std::u16string_view a, std::u16string_view b)
    {
        return std::mismatch(a.begin(), a.end(), b.begin(), b.end()) == std::pair(a.end(), b.end());
    }
    void fillTable();

    std::vector<Entry> m_entries;
    /// A hash table of places in `m_entries`. Its size is a power of two, and half of it or more is free.
    std::vector<int> m_table{kFree};
    std::vector<Name> m_changed;
};

} // namespace tsumiki::core
