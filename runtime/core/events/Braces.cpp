#include "core/events/Braces.h"

namespace tsumiki::core {
namespace {

Name textFilledIn(const Name& text, const Scope& scope, const BracedExpressions& expressions)
{
    Name filled;
    for (const TextPiece& piece : piecesOf(text)) {
        const Name part = text.substr(piece.at, piece.length);
        if (!piece.isBraced)
            filled += part;
        else if (const Value* value = scope.variable(part, Variables::hashOf(part)))
            filled += textOf(*value);
        else if (const auto found = expressions.find(part); found != expressions.end())
            filled += textOf(found->second.valueIn(scope));
        else
            filled += u'{' + part + u'}';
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
        // Both languages tell of the same dice, and a translation never changes a match.
        const Random random = scope.random();
        words.ja = textFilledIn(words.ja, scope, expressions);
        if (!words.en.empty())
            scope.random() = random;
        words.en = textFilledIn(words.en, scope, expressions);
    };
    fillIn(speech.text);
    fillIn(speech.name);
    std::for_each(speech.choices.begin(), speech.choices.end(), fillIn);
    return speech;
}

} // namespace tsumiki::core
