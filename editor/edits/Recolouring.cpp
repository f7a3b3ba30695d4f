#include "editor/edits/Recolouring.h"

#include "editor/edits/BandedPng.h"

#include <QHash>
#include <QSet>

#include <cmath>

namespace tsumiki {
namespace {

constexpr qsizetype kMostPaletteColours = 64;
/// Of a photo, only those that come first are counted.
constexpr qsizetype kMostCountedColours = 4096;
/// With less saturation, a colour's hue means nothing.
constexpr float kGreySaturation = 0.08F;

/// The colours that show in those areas, made opaque, with how many pixels have each. The commonest come first.
QList<std::pair<QRgb, qint64>> colourCounts(const QImage& image, const QList<QRect>& areas)
{
    QHash<QRgb, qint64> counts;
    for (const QRect& area : areas) {
        for (int y = area.top(); y <= area.bottom(); ++y) {
            const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y)) + area.x();
            for (int x = 0, end = 0; x < area.width(); x = end) {
                while (end < area.width() && row[end] == row[x])
                    ++end;
                const QRgb opaque = row[x] | ~RGB_MASK;
                if (qAlpha(row[x]) > 0 && (counts.size() < kMostCountedColours || counts.contains(opaque)))
                    counts[opaque] += end - x;
            }
        }
    }
    QList<std::pair<QRgb, qint64>> sorted(counts.keyValueBegin(), counts.keyValueEnd());
    std::ranges::sort(sorted, std::greater(), [](const auto& each) { return std::pair(each.second, each.first); });
    return sorted;
}

/// Up to 1, the two look like shades of one colour.
float shadeDistance(const QColor& a, const QColor& b)
{
    constexpr float hueReach = 12.0F / 360;
    constexpr float saturationReach = 0.25F;
    constexpr float valueReach = 0.45F;
    const float hue
        = std::remainder(a.hsvHueF() - b.hsvHueF(), 1.0F) * std::min(a.hsvSaturationF(), b.hsvSaturationF());
    return std::hypot(hue / hueReach, (a.hsvSaturationF() - b.hsvSaturationF()) / saturationReach,
                      (a.valueF() - b.valueF()) / valueReach);
}

/// What is to `to` as `shade` is to `from`.
QRgb shadeLike(const QColor& shade, const QColor& from, const QColor& to)
{
    const bool haveHues = std::min(shade.hsvSaturationF(), from.hsvSaturationF()) > kGreySaturation;
    const float hue = std::max(to.hsvHueF(), 0.0F) + (haveHues ? shade.hsvHueF() - from.hsvHueF() : 0);
    const float saturation = to.hsvSaturationF() * (1 + shade.hsvSaturationF() - from.hsvSaturationF());
    // So that shades of black still differ.
    constexpr float floor = 0.1F;
    const float value = (to.valueF() + floor) * (shade.valueF() + floor) / (from.valueF() + floor) - floor;
    return QColor::fromHsvF(hue - std::floor(hue), std::clamp(saturation, 0.0F, 1.0F), std::clamp(value, 0.0F, 1.0F))
        .rgb();
}

/// Those of its frames. A character that walks in only a few of them is one of several on its sheet, and has only
/// those.
QList<QRect> ownAreasOf(const Sprite& sprite, const QRect& sheet)
{
    QSet<int> played;
    bool hasDirections = false;
    for (const Clip& clip : sprite.clips) {
        hasDirections = hasDirections || clip.directionCount() > 1;
        for (const auto& [direction, track] : clip.tracks) {
            for (const ClipStep& step : track.steps)
                played << step.frame;
        }
    }
    const bool isOneOfSeveral = hasDirections && !played.isEmpty() && 4 * played.size() <= std::ssize(sprite.frames);
    QList<QRect> areas;
    for (int frame = 0; frame < std::ssize(sprite.frames); ++frame) {
        if ((!isOneOfSeveral || played.contains(frame)) && sprite.frames[frame].area.intersects(sheet))
            areas << (sprite.frames[frame].area & sheet);
    }
    return areas;
}

} // namespace

QList<QRgb> paletteOf(const QImage& image)
{
    QList<QRgb> colours;
    for (const auto& [colour, count] : colourCounts(image, {image.rect()}).mid(0, kMostPaletteColours))
        colours << colour;
    std::ranges::sort(colours, {}, [](QRgb rgb) {
        constexpr int degreesInGroup = 20;
        const QColor colour(rgb);
        const int group = colour.hsvSaturationF() <= kGreySaturation ? -1 : colour.hsvHue() / degreesInGroup;
        return std::tuple(group, colour.lightness(), rgb);
    });
    return colours;
}

Recolouring::Recolouring(Sprite sprite, QImage image, bool joinsShades)
    : m_sprite(std::move(sprite)), m_image(std::move(image)), m_joinsShades(joinsShades)
{
    QHash<QRgb, qint64> pixels;
    for (const auto& [colour, count] : colourCounts(m_image, ownAreasOf(m_sprite, m_image.rect()))) {
        if ((colour & RGB_MASK) == m_sprite.colourKey)
            continue;
        if (indexOf(colour) < 0 && m_colours.size() < kMostPaletteColours)
            m_colours << colour;
        pixels[m_colours.value(indexOf(colour))] += count;
    }
    // Outlines and shadows are common, and seldom what anyone wants to change.
    std::ranges::stable_sort(m_colours, std::greater(), [&](QRgb rgb) {
        const QColor colour(rgb);
        return static_cast<double>(pixels.value(rgb)) * colour.valueF() * (colour.hsvSaturationF() + 0.25);
    });
    m_replacements = m_colours;
}

int Recolouring::indexOf(QRgb colour) const
{
    if (!m_joinsShades || m_colours.isEmpty())
        return static_cast<int>(m_colours.indexOf(colour | ~RGB_MASK));
    const auto distance
        = [shade = QColor(colour).toHsv()](QRgb each) { return shadeDistance(shade, QColor(each).toHsv()); };
    const auto nearest = std::ranges::min_element(m_colours, {}, distance);
    return distance(*nearest) <= 1 ? static_cast<int>(nearest - m_colours.begin()) : -1;
}

QImage Recolouring::appliedTo(QImage picture) const
{
    const QImage source = picture;
    recolour(picture, source, {source.rect()});
    return picture;
}

SheetFile Recolouring::inPlace() const
{
    return {m_sprite, BandedPng(recolouredSheet()).file()};
}

SheetFile Recolouring::asCopy() const
{
    if (m_sprite.grid || m_sprite.frames.empty())
        return inPlace();
    QRect used;
    for (const SpriteFrame& frame : m_sprite.frames)
        used |= frame.area;
    used &= m_image.rect();
    Sprite moved = m_sprite;
    for (SpriteFrame& frame : moved.frames)
        frame.area.translate(-used.topLeft());
    return {moved, BandedPng(recolouredSheet().copy(used)).file()};
}

QRgb Recolouring::swapped(QRgb colour) const
{
    const int index = qAlpha(colour) == 0 || (colour & RGB_MASK) == m_sprite.colourKey ? -1 : indexOf(colour);
    if (index < 0 || m_replacements[index] == m_colours[index])
        return colour;
    QRgb rgb = RGB_MASK
        & ((colour | ~RGB_MASK) == m_colours[index] ? m_replacements[index]
                                                    : shadeLike(colour, m_colours[index], m_replacements[index]));
    // The key itself would be a hole.
    if (rgb == m_sprite.colourKey)
        rgb ^= 1;
    return rgb | (colour & ~RGB_MASK);
}

QImage Recolouring::recolouredSheet() const
{
    QImage sheet = m_image;
    recolour(sheet, m_image, ownAreasOf(m_sprite, m_image.rect()));
    return sheet;
}

/// It reads `source`, so that a pixel in two areas is swapped only once.
void Recolouring::recolour(QImage& target, const QImage& source, const QList<QRect>& areas) const
{
    QHash<QRgb, QRgb> known;
    for (const QRect& area : areas) {
        for (int y = area.top(); y <= area.bottom(); ++y) {
            const auto* from = reinterpret_cast<const QRgb*>(source.constScanLine(y)) + area.x();
            std::transform(from, from + area.width(), reinterpret_cast<QRgb*>(target.scanLine(y)) + area.x(),
                           [&](QRgb colour) {
                               const auto found = known.constFind(colour);
                               return found != known.constEnd() ? *found : *known.insert(colour, swapped(colour));
                           });
        }
    }
}

} // namespace tsumiki
