#include "editor/finding/LineSentence.h"

#include "editor/writing/TextSearch.h"
#include "project/actions/LineNames.h"

namespace tsumiki {

QString sentenceOfLine(const EventPart& line)
{
    QString sentence = sentenceOfPart(line).simplified();
    if (sentence.endsWith(':') || sentence.endsWith(u'：'))
        sentence.chop(1);
    return sentence;
}

QString shortLine(const QString& text, const QString& word)
{
    constexpr qsizetype latestStart = 48;
    constexpr qsizetype lead = 16;
    constexpr qsizetype longest = 200;
    const QString line = text.simplified();
    const auto wholeLetterAt = [&](qsizetype at) {
        return at >= line.size() ? line.size() : at > 0 && line[at].isLowSurrogate() ? at - 1 : at;
    };
    // Folding seldom changes a text's length by much.
    const qsizetype at = std::min(foldedForSearch(line).indexOf(foldedForSearch(word)), line.size());
    const qsizetype first = at > latestStart ? wholeLetterAt(at - lead) : 0;
    const qsizetype end = wholeLetterAt(first + longest);
    return (first > 0 ? "…" : "") + line.sliced(first, end - first) + (end < line.size() ? "…" : "");
}

} // namespace tsumiki
