#include "Telling.h"

#include "Events.h"
#include "Hud.h"

#include <algorithm>

namespace tsumiki::player {

MessageBox messageBoxOf(const Speech& speech, const BoxColours& colours, bool isTypedOut)
{
    // That is one Japanese character, or three English ones.
    constexpr std::size_t bytesATick = 3;
    constexpr std::size_t longestLine = 200;
    const std::string text = shortened(speech.text, kLongestText);
    const auto ticks = static_cast<std::size_t>(std::clamp<int>(speech.age, 0, 4 * kLongestText));
    std::size_t typed = isTypedOut ? text.size() : std::min(bytesATick * (ticks + 1), text.size());
    while (typed < text.size() && (text[typed] & 0xc0) == 0x80)
        ++typed;

    const auto orElse = [](const std::string& own, const char* usual) { return own.empty() ? usual : own; };
    MessageBox box{.name = shortened(speech.name, longestLine),
                   .face = speech.face,
                   .typed = text.substr(0, typed),
                   .untyped = text.substr(typed),
                   .chosen = speech.chosen,
                   .colours = {orElse(colours.box, core::kUsualBoxColour), orElse(colours.text, core::kUsualTextColour),
                               orElse(colours.frame, core::kUsualFrameColour)}};
    for (std::size_t at = 0; at < std::min<std::size_t>(speech.choices.size(), core::kMaxChoices); ++at)
        box.choices.push_back(shortened(speech.choices[at], longestLine));
    return box;
}

} // namespace tsumiki::player
