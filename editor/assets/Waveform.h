#pragma once

#include <QImage>

namespace tsumiki {

/// A sound's loudness over its length. Null if it does not decode.
QImage waveformOf(const QByteArray& soundFile, QSize size);

} // namespace tsumiki
