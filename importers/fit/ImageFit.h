#pragma once

#include "importers/fit/Fit.h"

#include <QImage>

namespace tsumiki {

Result<Fitted> fitImage(const QByteArray& bytes, const Cost& room);

/// Any image that Qt reads, upright, within the limit for sources.
Result<QImage> decodeSourceImage(const QByteArray& bytes);

/// The largest size of the same shape that keeps to the limits for one image, and to `maxPixels`.
QSize sizeWithin(QSize size, qint64 maxPixels);

/// `image` at `size`, with 8 bits a channel: as JPEG if that is wanted and nothing is transparent, else as PNG.
QByteArray encodeImage(const QImage& image, QSize size, bool wantsJpeg);

} // namespace tsumiki
