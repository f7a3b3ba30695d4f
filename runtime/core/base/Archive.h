#pragma once

#include "core/base/Fields.h"
#include "core/base/Units.h"

#include <array>
#include <bitset>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

// The core's values as bytes that are the same on every machine. A record is its `fieldsOf`. A class that keeps
// less than it holds has a `writeTo` and a `readFrom` instead.

namespace tsumiki::core {

using Bytes = std::vector<std::uint8_t>;
/// Of a kind, a map or the like. It is UTF-16, as a script has it.
using Name = std::u16string;

/// For checking what has been read: whether a count or a time is one that a match can come to.
constexpr bool isCount(int value)
{
    return value >= 0 && value <= kMaxCoordinate;
}

constexpr bool isWithin(const Vec3& point, int most)
{
    const auto fits = [most](int part) { return part >= -most && part <= most; };
    return fits(point.x) && fits(point.y) && fits(point.z);
}

template<typename Value>
concept IsNumber = std::is_integral_v<Value> || std::is_enum_v<Value>;

/// A number takes a byte for each seven bits that it needs.
class Writer {
public:
    template<typename... Values> void write(const Values&... values) { (put(values), ...); }
    /// With no count in front.
    void writeRaw(std::span<const std::uint8_t> bytes) { m_bytes.insert(m_bytes.end(), bytes.begin(), bytes.end()); }
    Bytes take() { return std::move(m_bytes); }

private:
    template<typename Value> void put(const Value& value)
    {
        if constexpr (IsNumber<Value>)
            putNumber(static_cast<std::int64_t>(value));
        else if constexpr (requires { value.writeTo(*this); })
            value.writeTo(*this);
        else
            std::apply([this](const auto&... fields) { (this->put(fields), ...); },
                       fieldsOf(const_cast<Value&>(value)));
    }
    template<typename Item> void put(const std::optional<Item>& item)
    {
        put(item.has_value());
        if (item)
            put(*item);
    }
    template<typename... Choices> void put(const std::variant<Choices...>& choice)
    {
        put(choice.index());
        std::visit([this](const auto& chosen) { this->put(chosen); }, choice);
    }
    template<typename Item, std::size_t Count> void put(const std::array<Item, Count>& items)
    {
        for (const Item& item : items)
            put(item);
    }
    template<std::size_t Count> void put(const std::bitset<Count>& bits)
    {
        put(bits.count());
        for (std::size_t bit = 0; bit < Count && bits.any(); ++bit) {
            if (bits[bit])
                put(bit);
        }
    }
    template<typename Item> void put(const std::vector<Item>& items) { putList(items); }
    template<typename Key, typename Item> void put(const std::map<Key, Item>& items)
    {
        put(items.size());
        for (const auto& [key, item] : items)
            write(key, item);
    }
    void put(const std::u16string& text) { putList(text); }
    void put(const Bytes& bytes)
    {
        put(bytes.size());
        writeRaw(bytes);
    }

    template<typename List> void putList(const List& items)
    {
        put(items.size());
        for (const auto& item : items)
            put(item);
    }
    void putNumber(std::int64_t value)
    {
        // The sign goes in the lowest bit, so that small negative numbers are short too.
        std::uint64_t bits = (static_cast<std::uint64_t>(value) << 1) ^ static_cast<std::uint64_t>(value >> 63);
        for (; bits >= 0x80; bits >>= 7)
            m_bytes.push_back(static_cast<std::uint8_t>(bits | 0x80));
        m_bytes.push_back(static_cast<std::uint8_t>(bits));
    }

    Bytes m_bytes;
};

/// Reads what a `Writer` wrote. It never reads past the end, but whether the values make sense is for the caller to
/// say.
class Reader {
public:
    explicit Reader(std::span<const std::uint8_t> bytes) : m_rest(bytes) {}

    template<typename... Values> void read(Values&... values) { (get(values), ...); }
    /// Empty where there are not that many.
    std::span<const std::uint8_t> readRaw(std::size_t count)
    {
        if (!expect(count <= m_rest.size()))
            return {};
        return std::exchange(m_rest, m_rest.subspan(count)).first(count);
    }

    /// Refuses the bytes unless `isSound`. Returns whether all is still well.
    bool expect(bool isSound)
    {
        m_isSound = m_isSound && isSound;
        return m_isSound;
    }
    bool isSound() const { return m_isSound; }
    std::size_t bytesLeft() const { return m_rest.size(); }

private:
    template<typename Value> void get(Value& value)
    {
        if constexpr (IsNumber<Value>)
            value = static_cast<Value>(getNumber());
        else if constexpr (requires { value.readFrom(*this); })
            value.readFrom(*this);
        else
            std::apply([this](auto&... fields) { (this->get(fields), ...); }, fieldsOf(value));
    }
    template<typename Item> void get(std::optional<Item>& item)
    {
        item.reset();
        if (getNumber() != 0)
            get(item.emplace());
    }
    template<typename... Choices> void get(std::variant<Choices...>& choice)
    {
        std::int64_t index = getNumber();
        expect(((index-- == 0 && (get(choice.template emplace<Choices>()), true)) || ...));
    }
    template<typename Item, std::size_t Count> void get(std::array<Item, Count>& items)
    {
        for (Item& item : items)
            get(item);
    }
    template<std::size_t Count> void get(std::bitset<Count>& bits)
    {
        bits.reset();
        for (std::size_t left = getCount(); left > 0; --left) {
            if (const auto bit = static_cast<std::uint64_t>(getNumber()); expect(bit < Count))
                bits[bit] = true;
        }
    }
    template<typename Item> void get(std::vector<Item>& items) { getList(items); }
    template<typename Key, typename Item> void get(std::map<Key, Item>& items)
    {
        items.clear();
        for (std::size_t left = getCount(); left > 0; --left) {
            Key key{};
            get(key);
            get(items[key]);
        }
    }
    void get(std::u16string& text) { getList(text); }
    void get(Bytes& bytes)
    {
        const std::span<const std::uint8_t> raw = readRaw(getCount());
        bytes.assign(raw.begin(), raw.end());
    }

    template<typename List> void getList(List& items)
    {
        items.resize(getCount());
        for (auto& item : items)
            get(item);
    }
    /// Every item takes a byte at least, so a damaged count cannot ask for much memory.
    std::size_t getCount()
    {
        const auto count = static_cast<std::uint64_t>(getNumber());
        return expect(count <= m_rest.size()) ? static_cast<std::size_t>(count) : 0;
    }
    std::int64_t getNumber()
    {
        std::uint64_t bits = 0;
        for (int shift = 0; expect(!m_rest.empty() && shift < 64); shift += 7) {
            const std::uint8_t byte = m_rest.front();
            m_rest = m_rest.subspan(1);
            bits |= std::uint64_t{byte & 0x7fU} << shift;
            if (byte < 0x80)
                break;
        }
        return static_cast<std::int64_t>((bits >> 1) ^ (0 - (bits & 1)));
    }

    std::span<const std::uint8_t> m_rest;
    bool m_isSound = true;
};

} // namespace tsumiki::core
