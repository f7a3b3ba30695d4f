#pragma once

#include "core/events/EventValues.h"

#include <string_view>

namespace tsumiki::core {

inline constexpr std::u16string_view kScore = u"score";
inline constexpr std::u16string_view kLives = u"lives";

/// A match's named integers. One that it does not have is 0.
class Variables {
public:
    /// The most that a script's number holds exactly.
    static constexpr std::int64_t kGreatest = (std::int64_t{1} << 53) - 1;

    struct Entry {
        Name name;
        std::int64_t value = 0;
    };

    /// In the order of their names.
    const std::vector<Entry>& all() const { return m_entries; }
    std::optional<std::int64_t> find(std::u16string_view name) const;
    std::int64_t operator[](std::u16string_view name) const { return find(name).value_or(0); }
    bool hold(std::span<const Condition> conditions) const;
    /// With each `{name}` of a variable replaced by its value.
    Name filledIn(const Name& text) const;
    /// The same, for each of its texts.
    Speech filledIn(Speech speech) const;

    /// Adds it with that value, unless it is there.
    void declare(std::u16string_view name, std::int64_t first = 0);
    void set(std::u16string_view name, std::int64_t value);
    /// The names of those that `set` has changed since the last call.
    std::vector<Name> takeChanged() { return std::exchange(m_changed, {}); }

    bool isValid() const;
    friend auto fieldsOf(Variables& variables) { return std::tie(variables.m_entries); }

private:
    std::size_t placeOf(std::u16string_view name) const;

    std::vector<Entry> m_entries;
    std::vector<Name> m_changed;
};

Name numeralOf(std::int64_t value);

} // namespace tsumiki::core
