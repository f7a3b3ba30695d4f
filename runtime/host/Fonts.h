#pragma once

#include <QFont>
#include <QStringList>

namespace tsumiki {

// Qt opens a font's file when it first needs it, which a confined host cannot. So the fonts are opened beforehand.

/// Opens the sans-serif, serif and monospace fonts, and what they fall back on for other scripts.
void openDefaultFonts();
/// Opens every installed family whose name is in `text`.
void openFontsNamedIn(const QByteArray& text);

/// The first of `families` that is open, or else sans-serif.
QFont openedFont(const QStringList& families, bool isBold, bool isItalic);

} // namespace tsumiki
