#include "themes/AuthorsFrames.h"

#include "player/screens/Colours.h"

#include <QPainter>

#include <array>

namespace tsumiki {
namespace {

/// A wider corner would run under the text.
constexpr int kWidestCorner = 24;

/// Its alpha is how much of the image is covered.
QRgb meanColourOf(const QImage& image)
{
    const QImage pixel = image.convertedTo(QImage::Format_ARGB32_Premultiplied)
                             .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    return pixel.isNull() ? 0 : pixel.pixelColor(0, 0).rgba();
}

QImage middleOf(const QImage& picture, int cut)
{
    return picture.copy(picture.rect().adjusted(cut, cut, -cut, -cut));
}

QRgb laidOver(QRgb under, QRgb colour)
{
    return player::mixed(player::withAlpha(under, 0xff), player::withAlpha(colour, 0xff), qAlpha(colour) / 255.0);
}

/// Its pixels stay square.
QImage enlarged(const QImage& image, int scale)
{
    return image.scaled(image.size() * scale * PaintedTheme::kDensity);
}

/// The frame or the cursor. An old skin has no alpha, and a colour stands for none: the one that the arrows lie on.
QImage keyedPart(const QImage& sheet, const WindowSkin& skin, const QRect& part)
{
    const QRgb key = sheet.pixel(skin.frame.topLeft() + QPoint(skin.corner, skin.corner));
    QImage image = sheet.copy(part);
    for (int y = 0; qAlpha(key) == 0xff && y < image.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        std::replace(row, row + image.width(), key, QRgb{0});
    }
    return image;
}

QImage withoutMiddle(QImage image, int cut)
{
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_Clear);
    painter.fillRect(image.rect().adjusted(cut, cut, -cut, -cut), Qt::transparent);
    painter.end();
    return image;
}

/// Each slice is scaled by itself. The middle is made large, or Qt would blur its neighbours into it as it stretches.
QImage withCut(const QImage& picture, int cut, int newCut)
{
    constexpr int middle = 384;
    QImage image(2 * newCut + middle, 2 * newCut + middle, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    const auto slice = [](const QImage& whole, int corner, int index) {
        const std::array across{0, corner, whole.width() - corner, whole.width()};
        const std::array down{0, corner, whole.height() - corner, whole.height()};
        return QRect(QPoint(across[index % 3], down[index / 3]),
                     QPoint(across[index % 3 + 1] - 1, down[index / 3 + 1] - 1));
    };
    QPainter painter(&image);
    for (int index = 0; index < 9; ++index) {
        const QRect place = slice(image, newCut, index);
        painter.drawImage(place,
                          picture.copy(slice(picture, cut, index))
                              .scaled(place.size(), Qt::IgnoreAspectRatio,
                                      newCut % cut == 0 ? Qt::FastTransformation : Qt::SmoothTransformation));
    }
    painter.end();
    return image;
}

void takeFrameColour(Palette& palette, const QImage& frame, int cut)
{
    if (const QRgb mean = meanColourOf(withoutMiddle(frame, cut)); qAlpha(mean) > 0)
        palette.frame = player::withAlpha(mean, 0xff);
}

} // namespace

int cutOf(QSize size, std::optional<int> wanted)
{
    const int side = std::min(size.width(), size.height());
    return std::max(std::min(wanted.value_or(side / 3), (side - 1) / 2), 0);
}

bool hasMiddle(const QImage& picture, int cut)
{
    return qAlpha(meanColourOf(middleOf(picture, cut))) >= 0xc0;
}

Palette paletteOfPicture(const QImage& picture, int cut, Palette palette)
{
    if (hasMiddle(picture, cut)) {
        palette.setWindow(player::withAlpha(meanColourOf(middleOf(picture, cut)), 0xff));
        palette.lowWindow = palette.window;
    }
    takeFrameColour(palette, picture, cut);
    return palette;
}

Palette paletteOfSkin(const QImage& sheet, const WindowSkin& skin, Palette palette)
{
    const auto over = [&](QRgb under, const QRect& part) {
        return part.isEmpty() ? under : laidOver(under, meanColourOf(sheet.copy(part)));
    };
    palette.setWindow(over(over(palette.window, skin.background), skin.pattern));
    palette.lowWindow = palette.window;
    palette.lit
        = laidOver(palette.window, meanColourOf(middleOf(keyedPart(sheet, skin, skin.cursor), skin.cursorCorner)));
    palette.text = over(palette.text, skin.text);
    palette.accent = over(palette.accent, skin.heading);
    takeFrameColour(palette, keyedPart(sheet, skin, skin.frame), skin.corner);
    return palette;
}

void addNineSlice(PaintedTheme& painted, const QImage& picture, int cut)
{
    player::Theme& theme = painted.theme;
    // A small picture is pixel art, and is drawn at twice its size.
    const int width = 2 * cut <= kWidestCorner ? 2 * cut : std::min(cut, kWidestCorner);
    const int finalCut = width * PaintedTheme::kDensity;
    const QImage image = withCut(picture, cut, finalCut);
    theme.fillsWindows = !hasMiddle(picture, cut);
    theme.radius = 4;
    theme.skin.frame = {.picture = painted.add("frame", image), .cut = finalCut, .width = width, .outset = width / 4};
}

void addSkin(PaintedTheme& painted, const QImage& sheet, const WindowSkin& skin, bool withBackground)
{
    player::Skin& parts = painted.theme.skin;
    const auto slices = [&](const char* role, const QImage& image, int corner) {
        return player::NineSlice{.picture = painted.add(role, enlarged(image, skin.scale)),
                                 .cut = corner * skin.scale * PaintedTheme::kDensity,
                                 .width = corner * skin.scale};
    };
    painted.theme.radius = 0;
    if (withBackground)
        parts.background = painted.add("background", sheet.copy(skin.background));
    if (!skin.pattern.isEmpty()) {
        parts.pattern = painted.add("pattern", enlarged(sheet.copy(skin.pattern), skin.scale));
        parts.patternSize = skin.pattern.width() * skin.scale;
    }
    parts.frame = slices("frame", withoutMiddle(keyedPart(sheet, skin, skin.frame), skin.corner), skin.corner);
    // The background stops short of the frame's edge, which may be rounded.
    parts.frame.outset = parts.frame.width / 6;
    parts.frame.repeats = skin.repeatsSides;
    if (const QImage cursor = keyedPart(sheet, skin, skin.cursor); qAlpha(meanColourOf(cursor)) > 0)
        parts.cursor = slices("cursor", cursor, skin.cursorCorner);
}

} // namespace tsumiki
