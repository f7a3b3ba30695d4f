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

} // namespace tsumiki::player
