#pragma once

#include "core/base/Hasher.h"
#include "core/events/Variables.h"

#include <algorithm>

// The core's values as the facts of a saved game. docs/formats.md lists the facts. A record is written as its
// members in order, so one that is in a fact may only ever gain members at its end.

namespace tsumiki::core {

/// A word that says what it is about, and then names and numerals.
using Fact = std::vector<Name>;
using SavedGame = std::vector<Fact>;

/// 0 for what is no numeral.
std::int64_t numberInFact(const Name& numeral);
/// A variable's text has this in front, which tells it from a numeral.
inline constexpr char16_t kTextMark = u'"';
/// Of all that `values` say.
template<typename... Parts> std::uint32_t checksumOf(const Parts&... values)
{
    Writer writer;
    writer.write(values...);
    Hasher hasher;
    hasher.addBytes(writer.take());
    return static_cast<std::uint32_t>(hasher.value());
}

template<typename Part>
concept HasItems = requires(const Part& value)
{
    value.begin();
};

template<typename Part> void appendTo(Fact& fact, const Part& value)
{
    if constexpr (std::is_same_v<Part, Name>) {
        fact.push_back(value);
    } else if constexpr (std::is_same_v<Part, Value>) {
        fact.push_back(Name(std::holds_alternative<Name>(value) ? 1 : 0, kTextMark) + textOf(value));
    } else if constexpr (IsNumber<Part>) {
        fact.push_back(numeralOf(static_cast<std::int64_t>(value)));
    } else if constexpr (HasItems<Part>) {
        for (const auto& item : value)
            appendTo(fact, item);
    } else {
        std::apply([&](const auto&... fields) { (appendTo(fact, fields), ...); }, fieldsOf(const_cast<Part&>(value)));
    }
}

/// A `std::vector` may only come last, since its length is not written.
template<typename... Parts> Fact factOf(std::u16string_view word, const Parts&... values)
{
    Fact fact{Name(word)};
    (appendTo(fact, values), ...);
    return fact;
}

/// Reads what `factOf` wrote. A value that the fact is too short for stays as it is.
class FactParts {
public:
    explicit FactParts(const Fact& fact) : m_fact(fact) {}

    bool is(std::u16string_view word) const { return !m_fact.empty() && m_fact.front() == word; }
    template<typename... Parts> void read(Parts&... values) { (get(values), ...); }

private:
    template<typename Part> void get(Part& value)
    {
        if (m_next >= m_fact.size())
            return;
        if constexpr (std::is_same_v<Part, Name>) {
            value = m_fact[m_next++];
        } else if constexpr (std::is_same_v<Part, Value>) {
            const Name& word = m_fact[m_next++];
            value = word.starts_with(kTextMark) ? Value(word.substr(1)) : Value(limited(numberInFact(word)));
        } else if constexpr (std::is_same_v<Part, int>) {
            value = static_cast<int>(
                std::clamp<std::int64_t>(numberInFact(m_fact[m_next++]), -kMaxCoordinate, kMaxCoordinate));
        } else if constexpr (IsNumber<Part>) {
            value = static_cast<Part>(numberInFact(m_fact[m_next++]));
        } else if constexpr (HasItems<Part>) {
            for (auto& item : value)
                get(item);
        } else {
            std::apply([this](auto&... fields) { (this->get(fields), ...); }, fieldsOf(value));
        }
    }
    template<typename Item> void get(std::vector<Item>& items)
    {
        while (m_next < m_fact.size())
            get(items.emplace_back());
    }
    void get(Vec3& point)
    {
        for (int* part : {&point.x, &point.y, &point.z}) {
            get(*part);
            *part = std::clamp(*part, -kMaxSpeed, kMaxSpeed);
        }
    }

    const Fact& m_fact;
    std::size_t m_next = 1;
};

template<typename Visit> void forEachFact(const SavedGame& saved, std::u16string_view word, Visit visit)
{
    for (const Fact& fact : saved) {
        if (FactParts parts(fact); parts.is(word))
            visit(parts);
    }
}

// A part of a match names its facts once, in a function `listFacts` that is given one of these two. `one` is a single
// fact, and `each` a fact for each item.

struct FactSaver {
    SavedGame& saved;

    template<typename... Parts> void one(std::u16string_view word, const Parts&... values)
    {
        saved.push_back(factOf(word, values...));
    }
    template<typename Item> void each(std::u16string_view word, const std::vector<Item>& items)
    {
        for (const Item& item : items)
            one(word, item);
    }
    template<typename Item> void each(std::u16string_view word, const std::map<int, Item>& items)
    {
        for (const auto& [key, item] : items)
            one(word, key, item);
    }
};

struct FactLoader {
    const SavedGame& saved;

    template<typename... Parts> void one(std::u16string_view word, Parts&... values)
    {
        forEachFact(saved, word, [&](FactParts& parts) { parts.read(values...); });
    }
    template<typename Item> void each(std::u16string_view word, std::vector<Item>& items)
    {
        forEachFact(saved, word, [&](FactParts& parts) { parts.read(items.emplace_back()); });
    }
    template<typename Item> void each(std::u16string_view word, std::map<int, Item>& items)
    {
        forEachFact(saved, word, [&](FactParts& parts) {
            int key = 0;
            parts.read(key);
            parts.read(items[key]);
        });
    }
};

} // namespace tsumiki::core
