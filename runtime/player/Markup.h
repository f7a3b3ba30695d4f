#pragma once

#include "player/screens/Style.h"

#include <string>
#include <vector>

/// The marks in a message: `{color:red}…{/color}`, `{wait:0.5}`, and ruby as in `漢字《かんじ》` or `｜魔法《マホウ》`.
/// Whatever is not exactly a mark is text.
namespace tsumiki::player {

/// A stretch of a text that is all shown in one way.
struct TextRun {
    std::string text = {};
    /// Its reading, which stands over it. Such a run is never split.
    std::string ruby = {};
    /// 0 is the part's own.
    Colour colour = 0;
    TSUMIKI_FIELDS(TextRun, text, ruby, colour)

    /// The colour was given by its name, and may be made lighter or darker to suit the window.
    bool hasNamedColour = false;
    /// The ticks for which typing waits before it.
    int wait = 0;
    bool operator==(const TextRun&) const = default;
};
using TextRuns = std::vector<TextRun>;

TextRuns runsOf(std::string_view marked);
/// With no readings.
std::string plainTextOf(const TextRuns& runs);
/// Between two offsets in the plain text.
TextRuns runsBetween(const TextRuns& runs, std::size_t start, std::size_t end);
bool hasRuby(const TextRuns& runs);

} // namespace tsumiki::player
