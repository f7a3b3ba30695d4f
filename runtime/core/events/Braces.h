#pragma once

#include "core/events/EventValues.h"

// The `{…}` in a text that players read.

namespace tsumiki::core {

/// A stretch of a text. One that is braced is what stands between `{` and `}`.
struct TextPiece {
    std::size_t at = 0;
    std::size_t length = 0;
    bool isBraced = false;
};

/// Of `{{`, only the first is in a piece. A brace with no partner is plain.
std::vector<TextPiece> piecesOf(std::u16string_view text);

/// By what stands in the braces.
using BracedExpressions = std::map<Name, Expression>;

/// Each `{…}` gives way to the variable of just that name, or else to the value of its expression. With neither, it
/// stays as it is.
Speech filledIn(Speech speech, const Scope& scope, const BracedExpressions& expressions = {});

} // namespace tsumiki::core
