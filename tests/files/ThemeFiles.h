#pragma once

#include <QImage>

/// Generated window skins and fonts.
namespace tsumiki {

/// One of RPG Maker's four sizes, with a navy background, a red frame, a green cursor and yellow text. Magenta stands
/// where nothing may be taken from: the arrows, and the colour that means none in the oldest. The pattern is a blue
/// dot.
QImage windowSkinOf(QSize size);

/// 24 pixels a side, with corners of 8: they are lime, the sides between them red, and the middle is `middle`.
QImage nineSliceOf(const QColor& middle);

/// A TrueType font of the family "Blocks", in which each of these characters is a full block, this many ems wide.
QByteArray blockFont(char16_t first = u'!', char16_t last = u'~', double width = 1);
QByteArray asWoff2(const QByteArray& font);

} // namespace tsumiki
