#pragma once

#include <QBrush>
#include <QIcon>
#include <QImage>

namespace tsumiki {

/// What shows behind transparent pixels.
const QBrush& chequerboard();

/// The onion skin: the frame before in red and the one after in blue, faintly, on an image of `size`. Either may be
/// null.
QImage onionSkin(const QImage& before, const QImage& after, QSize size);

/// As large as fits `room`, and by a whole factor where that is larger.
QPixmap crisplyFitted(const QImage& picture, QSize room);
/// In the middle of a chequered square of that side. It has a yellow rim while it is selected.
QIcon pixelIcon(const QImage& picture, int side);
QIcon colourIcon(QRgb colour, int side);

} // namespace tsumiki
