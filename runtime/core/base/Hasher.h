#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace tsumiki::core {

/// A traced match is hashed this often, and at its end.
inline constexpr int kTicksAHash = 30;

/// 64-bit FNV-1a over values fed in a fixed byte order, so every host agrees.
class Hasher {
public:
    void addByte(std::uint8_t byte) { m_value = (m_value ^ byte) * 0x100000001b3; }

    void addBytes(std::span<const std::uint8_t> bytes)
    {
        for (const std::uint8_t byte : bytes)
            addByte(byte);
    }

    void add(std::int64_t value)
    {
        for (int shift = 0; shift < 64; shift += 8)
            addByte(static_cast<std::uint8_t>(value >> shift));
    }

    void addText(std::u16string_view text)
    {
        for (const char16_t unit : text) {
            addByte(static_cast<std::uint8_t>(unit));
            addByte(static_cast<std::uint8_t>(unit >> 8));
        }
    }

    std::uint64_t value() const { return m_value; }

private:
    std::uint64_t m_value = 0xcbf29ce484222325;
};

} // namespace tsumiki::core
