#pragma once

#include <QImage>
#include <QStringList>

namespace tsumiki {

/// Lines of text in a font, dark on white, without the letters that it lacks. Null if it cannot be read.
QImage fontSampleOf(const QByteArray& fontFile, const QStringList& lines, QSize size);

} // namespace tsumiki
