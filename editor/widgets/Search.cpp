#include "editor/widgets/Search.h"

#include "editor/writing/TextSearch.h"

#include <QStringList>

#include <algorithm>

namespace tsumiki {
namespace {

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
