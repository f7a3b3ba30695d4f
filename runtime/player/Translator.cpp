#include "player/Translator.h"

namespace tsumiki::player {

std::string Translator::operator()(const char* english, const std::vector<std::string>& parts) const
{
    const std::string pattern = m_lookup(english);
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const auto part = static_cast<std::size_t>(pattern[at + 1] - '1');
        if (pattern[at] == '%' && part < parts.size()) {
            text += parts[part];
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

std::string shortened(std::string_view text, std::size_t count)
{
    std::size_t end = 0;
    for (; end < text.size(); ++end) {
        const bool startsCharacter = (text[end] & 0xc0) != 0x80;
        if (startsCharacter && count-- == 0)
            break;
    }
    return std::string(text.substr(0, end));
}

std::u16string utf16Of(std::string_view text)
{
    constexpr char32_t firstOfPairs = 0x10000;
    std::u16string units;
    while (!text.empty()) {
        const std::string bytes = shortened(text, 1);
        text.remove_prefix(bytes.size());
        // The first byte's high bits say how many follow, and each of those has six bits of the character.
        char32_t character = static_cast<unsigned char>(bytes[0]) & (bytes.size() == 1 ? 0x7f : 0x7f >> bytes.size());
        for (const char byte : bytes.substr(1))
            character = character << 6 | (static_cast<unsigned char>(byte) & 0x3f);
        if (character >= firstOfPairs) {
            units += static_cast<char16_t>(0xd800 + ((character - firstOfPairs) >> 10));
            character = 0xdc00 + (character & 0x3ff);
        }
        units += static_cast<char16_t>(character);
    }
    return units;
}

} // namespace tsumiki::player
