#include "editor/writing/TextSearch.h"

#include "core/events/Braces.h"

#include <QRegularExpression>

#include <algorithm>

namespace tsumiki {
namespace {

/// For each unit of the text, whether it is a part of a `{…}`, of a doubled brace, or of ruby.
std::vector<bool> markupOf(const QString& text)
{
    static const QRegularExpression others(
        R"((\{\{|｜《)|([|｜])[^|｜《》\n]+(《[^《》\n]+》)|(《[\p{Hiragana}ー]+》))");
    std::vector<bool> isMarkup(text.size());
    const auto mark = [&](qsizetype at, qsizetype length) { std::fill_n(isMarkup.begin() + at, length, true); };
    for (const core::TextPiece& piece : core::piecesOf(text.toStdU16String())) {
        if (piece.isBraced)
            mark(static_cast<qsizetype>(piece.at) - 1, static_cast<qsizetype>(piece.length) + 2);
    }
    for (const QRegularExpressionMatch& match : others.globalMatch(text)) {
        for (int group = 1; group <= match.lastCapturedIndex(); ++group) {
            if (match.hasCaptured(group))
                mark(match.capturedStart(group), match.capturedLength(group));
        }
    }
    return isMarkup;
}

} // namespace

QString foldedForSearch(const QString& text)
{
    constexpr char16_t toKatakana = u'ァ' - u'ぁ';
    QString folded = text.normalized(QString::NormalizationForm_KC).toCaseFolded().simplified();
    for (QChar& letter : folded) {
        if (letter >= u'ぁ' && letter <= u'ゖ')
            letter = QChar(letter.unicode() + toKatakana);
    }
    return folded;
}

int TextSearch::replaceIn(QString& text, const QString& replacement) const
{
    if (wanted.isEmpty() || !isIn(text))
        return 0;
    const std::vector<bool> isMarkup = markupOf(text);
    QString replaced;
    int count = 0;
    qsizetype done = 0;
    for (qsizetype at = text.indexOf(wanted, 0, sensitivity); at >= 0;
         at = text.indexOf(wanted, std::max(at + 1, done), sensitivity)) {
        const auto first = isMarkup.begin() + at;
        if (std::find(first, first + wanted.size(), true) != first + wanted.size())
            continue;
        replaced += text.mid(done, at - done) + replacement;
        done = at + wanted.size();
        ++count;
    }
    text = replaced + text.mid(done);
    return count;
}

} // namespace tsumiki
