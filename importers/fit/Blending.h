#pragma once

#include <QImage>

namespace tsumiki {

/// In the order in which an Aseprite file numbers them.
enum class BlendMode {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColourDodge,
    ColourBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Colour,
    Luminosity,
    Addition,
    Subtract,
    Divide,
};

/// Lays `layer` over `picture`, inside which it must lie, as Aseprite does. QPainter lacks six of the modes, and its
/// premultiplied alpha would change the colour of faint pixels. Both are ARGB32, and `opacity` is out of 255.
void blendOnto(QImage& picture, QPoint corner, const QImage& layer, BlendMode mode, int opacity);

} // namespace tsumiki
