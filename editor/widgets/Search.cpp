#include "editor/widgets/Search.h"

#include <QStringList>

#include <algorithm>

namespace tsumiki {
namespace {

/// An input method gives full-width letters and spaces, and hiragana until they are converted.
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

bool beginsAWordOf(const QString& name, const QString& part)
{
    for (qsizetype at = name.indexOf(part); at >= 0; at = name.indexOf(part, at + 1)) {
        // Japanese has no spaces, but a word mostly begins where the script changes.
        if (at == 0 || !name[at - 1].isLetterOrNumber() || name[at - 1].script() != name[at].script())
            return true;
    }
    return false;
}

} // namespace

Likeness likenessOf(const QString& typed, const QString& name)
{
    const QString phrase = foldedForSearch(typed);
    const QString text = foldedForSearch(name);
    const QStringList words = phrase.split(' ', Qt::SkipEmptyParts);
    if (text.startsWith(phrase))
        return text == phrase && !phrase.isEmpty() ? Likeness::Same : Likeness::Begins;
    if (beginsAWordOf(text, phrase))
        return Likeness::HasPhrase;
    if (std::ranges::all_of(words, [&](const QString& word) { return beginsAWordOf(text, word); }))
        return Likeness::BeginsWords;
    return std::ranges::all_of(words, [&](const QString& word) { return text.contains(word); }) ? Likeness::HasWords
                                                                                                : Likeness::None;
}

} // namespace tsumiki
