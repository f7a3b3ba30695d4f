#include "player/Base64.h"

#include <cstdint>

namespace tsumiki::player {

std::string base64Of(std::string_view bytes)
{
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view three = bytes.substr(at, 3);
        std::uint32_t bits = 0;
        for (std::size_t index = 0; index < 3; ++index)
            bits = bits << 8 | (index < three.size() ? static_cast<std::uint8_t>(three[index]) : 0);
        for (std::size_t index = 0; index < 4; ++index)
            text += index <= three.size() ? digits[bits >> (18 - 6 * index) & 63] : '=';
    }
    return text;
}

} // namespace tsumiki::player
