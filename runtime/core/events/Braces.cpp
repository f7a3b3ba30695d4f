#include "core/events/Braces.h"

#include "core/events/Marks.h"

#include <algorithm>

namespace tsumiki::core {
namespace {

/// Whether a sign at this place would be read as a part of a mark.
bool mayMark(std::u16string_view text, std::size_t at)
{
    if (text[at] != u'{')
        return isSignOfMark(text[at]);
    const std::u16string_view rest = text.substr(at + 1, kLongestTag);
    return tagOf(rest.substr(0, rest.find(u'}'))).has_value();
}

Name textFilledIn(const Name& text, const Scope& scope, const BracedExpressions& expressions)
{
    Name filled;
    // Only what the author wrote can be a mark: neither a value, which a player may have typed, nor a doubled brace.
    std::vector<std::size_t> plainSigns;
    const auto addPlain = [&](const Name& plain) {
        for (const char16_t unit : plain) {
            if (isSignOfMark(unit))
                plainSigns.push_back(filled.size());
            filled += unit;
        }
    };
    for (const TextPiece& piece : piecesOf(text)) {
        const Name part = text.substr(piece.at, piece.length);
        if (!piece.isBraced && part == u"{")
            addPlain(part);
        else if (!piece.isBraced)
            filled += part;
        else if (const Value* value = scope.variable(part, Variables::hashOf(part)))
            addPlain(textOf(*value));
        else if (const auto found = expressions.find(part); found != expressions.end())
            addPlain(textOf(found->second.valueIn(scope)));
        else
            filled += u'{' + part + u'}';
    }
    std::reverse(plainSigns.begin(), plainSigns.end());
    for (const std::size_t at : plainSigns) {
        if (mayMark(filled, at))
            filled.insert(at + 1, 1, kNoMark);
    }
    return filled;
}

} // namespace

std::vector<TextPiece> piecesOf(std::u16string_view text)
{
    std::vector<TextPiece> pieces;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t next = std::min(text.find_first_of(u"{}", at + 1), text.size());
        const bool isOpen = text[at] == u'{' && next < text.size();
        const bool isBraced = isOpen && text[next] == u'}' && next > at + 1;
        const bool isDoubled = isOpen && text[next] == u'{' && next == at + 1;
        pieces.push_back(isBraced ? TextPiece{at + 1, next - at - 1, true} : TextPiece{at, next - at});
        at = isBraced || isDoubled ? next + 1 : next;
    }
    return pieces;
}

Speech filledIn(Speech speech, const Scope& scope, const BracedExpressions& expressions)
{
    const auto fillIn = [&](Words& words) {
        // All languages tell of the same dice, and only the leading one moves them on.
        const Random before = scope.random();
        const Words written = std::exchange(words, Words());
        for (const auto& [language, text] : written.translations()) {
            words.set(language, textFilledIn(text, scope, expressions));
            scope.random() = before;
        }
        textFilledIn(written.leading(), scope, expressions);
    };
    fillIn(speech.text);
    fillIn(speech.name);
    std::for_each(speech.choices.begin(), speech.choices.end(), fillIn);
    return speech;
}

} // namespace tsumiki::core
