#pragma once

#include <QString>

namespace tsumiki {

/// The same for texts that differ only in letter case, width, kana type or spacing. An input method gives full-width
/// letters and spaces, and hiragana until they are converted.
QString foldedForSearch(const QString& text);

/// Words that are looked for in the texts that players read.
struct TextSearch {
    QString wanted = {};
    Qt::CaseSensitivity sensitivity = Qt::CaseInsensitive;

    /// Anywhere, so that a variable's name finds the texts that show it.
    bool isIn(const QString& text) const { return text.contains(wanted, sensitivity); }
    /// Replaces them wherever players read them, but never in a `{…}`, a reading or the marks around one. Returns how
    /// often.
    int replaceIn(QString& text, const QString& replacement) const;
};

} // namespace tsumiki
