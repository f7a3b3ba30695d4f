#pragma once

#include "core/base/Value.h"

#include <cstring>
#include <functional>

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
    /// Four letters at a time. Names are short, and a call of `memcmp` would take longer.
    static bool isSame(std::u16string_view a, std::u16string_view b)
    {
        constexpr std::size_t stride = 4;
        if (a.size() != b.size() || a.size() < stride)
            return std::equal(a.begin(), a.end(), b.begin(), b.end(), std::equal_to());
        const auto isSameAt
            = [&](std::size_t at) { return std::memcmp(&a[at], &b[at], stride * sizeof(char16_t)) == 0; };
        for (std::size_t at = 0; at + stride < a.size(); at += stride) {
            if (!isSameAt(at))
                return false;
        }
        return isSameAt(a.size() - stride);
    }
    void fillTable();

    std::vector<Entry> m_entries;
    /// A hash table of places in `m_entries`. Its size is a power of two, and three quarters of it or more are free.
    std::vector<int> m_table{kFree};
    std::vector<Name> m_changed;
};

} // namespace tsumiki::core
