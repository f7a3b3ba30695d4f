#include "importers/fit/Blending.h"

#include <algorithm>
#include <array>
#include <cmath>

// The formulas are those of the W3C's "Compositing and Blending", with each channel from 0 to 1.
namespace tsumiki {
namespace {

using Channels = std::array<double, 3>;

Channels channelsOf(QRgb pixel)
{
    return {qRed(pixel) / 255.0, qGreen(pixel) / 255.0, qBlue(pixel) / 255.0};
}

double luminosityOf(const Channels& colour)
{
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2];
}

double saturationOf(const Channels& colour)
{
    return std::ranges::max(colour) - std::ranges::min(colour);
}

Channels withSaturationOf(const Channels& model, Channels colour)
{
    const double least = std::ranges::min(colour);
    const double scale = saturationOf(colour) > 0 ? saturationOf(model) / saturationOf(colour) : 0;
    for (double& channel : colour)
        channel = (channel - least) * scale;
    return colour;
}

/// It gives up saturation where a channel would leave its range.
Channels withLuminosityOf(const Channels& model, Channels colour)
{
    const double wanted = luminosityOf(model);
    const double own = luminosityOf(colour);
    const auto [least, most] = std::ranges::minmax(colour);
    const double scale = own - least > wanted ? wanted / (own - least)
        : most - own > 1 - wanted             ? (1 - wanted) / std::max(most - own, 1e-9)
                                              : 1;
    for (double& channel : colour)
        channel = wanted + (channel - own) * scale;
    return colour;
}

double cappedQuotient(double dividend, double divisor)
{
    return dividend <= 0 ? 0 : dividend >= divisor ? 1 : dividend / divisor;
}

double blendedChannel(BlendMode mode, double under, double over)
{
    using enum BlendMode;
    switch (mode) {
    case Multiply:
        return under * over;
    case Screen:
        return under + over - under * over;
    case Overlay:
        return under <= 0.5 ? 2 * under * over : 1 - 2 * (1 - under) * (1 - over);
    case Darken:
        return std::min(under, over);
    case Lighten:
        return std::max(under, over);
    case ColourDodge:
        return cappedQuotient(under, 1 - over);
    case ColourBurn:
        return 1 - cappedQuotient(1 - under, over);
    case HardLight:
        return over <= 0.5 ? 2 * under * over : 1 - 2 * (1 - under) * (1 - over);
    case SoftLight: {
        const double lightest = under <= 0.25 ? ((16 * under - 12) * under + 4) * under : std::sqrt(under);
        return under + (2 * over - 1) * (over <= 0.5 ? under * (1 - under) : lightest - under);
    }
    case Difference:
        return std::abs(under - over);
    case Exclusion:
        return under + over - 2 * under * over;
    case Addition:
        return std::min(under + over, 1.0);
    case Subtract:
        return std::max(under - over, 0.0);
    case Divide:
        return cappedQuotient(under, over);
    default:
        return over;
    }
}

Channels blendedColour(BlendMode mode, const Channels& under, const Channels& over)
{
    switch (mode) {
    case BlendMode::Hue:
        return withLuminosityOf(under, withSaturationOf(under, over));
    case BlendMode::Saturation:
        return withLuminosityOf(under, withSaturationOf(over, under));
    case BlendMode::Colour:
        return withLuminosityOf(under, over);
    case BlendMode::Luminosity:
        return withLuminosityOf(over, under);
    default:
        return {blendedChannel(mode, under[0], over[0]), blendedChannel(mode, under[1], over[1]),
                blendedChannel(mode, under[2], over[2])};
    }
}

QRgb blendedPixel(BlendMode mode, QRgb underPixel, QRgb overPixel, double opacity)
{
    const Channels under = channelsOf(underPixel);
    const Channels over = channelsOf(overPixel);
    const Channels blended = blendedColour(mode, under, over);
    const double underAlpha = qAlpha(underPixel) / 255.0;
    const double overAlpha = qAlpha(overPixel) / 255.0 * opacity;
    const double alpha = underAlpha + overAlpha - underAlpha * overAlpha;
    // Over what is partly clear, the mode counts for more in Aseprite than the W3C's `underAlpha` alone.
    const double modeShare = underAlpha + (1 - underAlpha) * underAlpha * overAlpha;
    const auto channel = [&](int index) {
        const double laid = std::lerp(over[index], blended[index], modeShare);
        return qRound(255 * std::lerp(under[index], laid, overAlpha / alpha));
    };
    return qRgba(channel(0), channel(1), channel(2), qRound(255 * alpha));
}

} // namespace

void blendOnto(QImage& picture, QPoint corner, const QImage& layer, BlendMode mode, int opacity)
{
    const bool covers = mode == BlendMode::Normal && opacity == 255;
    for (int y = 0; y < layer.height() && opacity > 0; ++y) {
        const auto* over = reinterpret_cast<const QRgb*>(layer.constScanLine(y));
        QRgb* under = reinterpret_cast<QRgb*>(picture.scanLine(corner.y() + y)) + corner.x();
        for (int x = 0, width = layer.width(); x < width; ++x) {
            if (covers && qAlpha(over[x]) == 255)
                under[x] = over[x];
            else if (qAlpha(over[x]) > 0)
                under[x] = blendedPixel(mode, under[x], over[x], opacity / 255.0);
        }
    }
}

} // namespace tsumiki
