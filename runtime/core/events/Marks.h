#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

// The marks in a message, for colour, waits and ruby. A match only carries them, and the player shows them.

namespace tsumiki::core {

/// It follows a sign that is to be no part of a mark, such as one in a typed name. It is never shown.
inline constexpr char16_t kNoMark = u'\u2060';
/// With its braces.
inline constexpr std::size_t kLongestTag = 20;

/// A mark in braces: a wait, or else the colour of what follows.
struct Tag {
    /// In ticks.
    std::optional<int> wait = {};
    /// As 0xAARRGGBB. 0 is the text's own.
    std::uint32_t colour = 0;
    bool hasNamedColour = false;
};

/// Of what stands between the braces: `color:red`, `color:#ff8800`, `/color` or `wait:0.5`.
std::optional<Tag> tagOf(std::u16string_view inside);

constexpr bool isSignOfMark(char16_t unit)
{
    return std::u16string_view(u"{|｜《》").find(unit) != std::u16string_view::npos;
}

} // namespace tsumiki::core
