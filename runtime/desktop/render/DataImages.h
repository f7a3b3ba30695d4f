#pragma once

#include <QImage>

/// Pictures that are made while playing, which go about as `data:` addresses.
namespace tsumiki {

/// The middle of `picture` as a JPEG of that size. Empty for a null one.
std::string thumbnailOf(const QImage& picture, QSize size);
/// Null unless it is a small PNG, JPEG or BMP. It may have come in a saved game's file.
QImage imageAtDataAddress(const QString& address);

} // namespace tsumiki
