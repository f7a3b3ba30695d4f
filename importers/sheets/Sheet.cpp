#include "importers/sheets/Sheet.h"

#include "common/SizeLimits.h"

#include <QHash>

#include <cstring>
#include <span>

namespace tsumiki {

namespace {

/// Fainter pixels are an exporter's dust.
constexpr int kFaintestAlpha = 4;

std::span<const QRgb> pixelsOf(const QImage& argb)
{
    return {reinterpret_cast<const QRgb*>(argb.constBits()), static_cast<std::size_t>(argb.width()) * argb.height()};
}

} // namespace

Sheet::Sheet(const QImage& image, std::optional<Rgb> colourKey)
    : m_image(image.convertedTo(QImage::Format_ARGB32)), m_colourKey(colourKey), m_mask(pixelsOf(m_image).size())
{
    if (colourKey) {
        auto* first = reinterpret_cast<QRgb*>(m_image.bits());
        std::transform(first, first + m_mask.size(), first,
                       [key = *colourKey](QRgb pixel) { return (pixel & RGB_MASK) == key ? 0 : pixel; });
    }
    const std::span<const QRgb> pixels = pixelsOf(m_image);
    std::transform(pixels.begin(), pixels.end(), m_mask.begin(),
                   [](QRgb pixel) { return qAlpha(pixel) >= kFaintestAlpha; });
}

Result<std::vector<SpriteFrame>> Sheet::framesOf(const SheetGrid& grid) const
{
    if (grid.wholeCell().isEmpty() || grid.columns < 1 || grid.rows < 1
        || !m_image.rect().contains(grid.rectOf(grid.columns - 1, grid.rows - 1))) {
        return failure(
            Text::tr("those cells do not fit in a sheet of %1 × %2 pixels. Make the cell, margin or spacing smaller."),
            m_image.width(), m_image.height());
    }
    if (grid.columns * grid.rows > limits::kSpriteFrames)
        return failure(tooManyFrames(grid.columns * grid.rows));
    std::vector<SpriteFrame> frames;
    for (int cell = 0; cell < grid.columns * grid.rows; ++cell) {
        const QRect area = grid.rectOf(cell % grid.columns, cell / grid.columns);
        int y = area.top();
        while (y <= area.bottom() && !std::memchr(mask(y) + area.x(), 1, area.width()))
            ++y;
        if (y <= area.bottom())
            frames.push_back({area});
    }
    return frames;
}

QImage Sheet::pictureOf(const SpriteFrame& frame) const
{
    const QImage upright = m_image.copy(frame.area).transformed(QTransform().rotate(frame.isRotated ? -90 : 0));
    return upright.copy({-frame.offset, frame.wholeSize()});
}

Sheet::Leftovers Sheet::leftovers(const std::vector<SpriteFrame>& frames) const
{
    Leftovers left{0, QImage(size(), QImage::Format_Indexed8)};
    for (int y = 0; y < m_image.height(); ++y)
        std::copy_n(mask(y), m_image.width(), left.marks.scanLine(y));
    for (const SpriteFrame& frame : frames) {
        const QRect area = frame.area & m_image.rect();
        for (int y = area.top(); y <= area.bottom(); ++y)
            std::fill_n(left.marks.scanLine(y) + area.x(), area.width(), 0);
    }
    for (int y = 0; y < m_image.height(); ++y)
        left.count += std::count(left.marks.constScanLine(y), left.marks.constScanLine(y) + m_image.width(), 1);
    return left;
}

std::optional<Rgb> guessColourKey(const QImage& image)
{
    const QImage argb = image.convertedTo(QImage::Format_ARGB32);
    const std::span<const QRgb> pixels = pixelsOf(argb);
    if (pixels.empty() || std::any_of(pixels.begin(), pixels.end(), [](QRgb pixel) { return qAlpha(pixel) == 0; }))
        return std::nullopt;

    // A chipset's last six columns go over the ground, so most of them is its background.
    if (argb.size() == kChipsetSize) {
        const QImage upper = argb.copy(384, 0, 96, 256);
        QHash<QRgb, qint64> counts;
        for (const QRgb pixel : pixelsOf(upper))
            ++counts[pixel];
        if (const auto most = std::max_element(counts.begin(), counts.end()); *most > std::ssize(pixelsOf(upper)) / 8)
            return most.key() & RGB_MASK;
    }

    // A background runs around the edge, or right across the sheet between its cells.
    const int width = argb.width();
    const int height = argb.height();
    QHash<QRgb, qint64> votes;
    const auto voteAlong = [&](std::size_t first, std::size_t step, int length, bool isEdge) {
        int run = 1;
        while (run < length && pixels[first + run * step] == pixels[first])
            ++run;
        if (run == length)
            votes[pixels[first]] += length;
        for (int at = 0; isEdge && at < length; ++at)
            ++votes[pixels[first + at * step]];
    };
    for (int y = 0; y < height; ++y)
        voteAlong(static_cast<std::size_t>(y) * width, 1, width, y == 0 || y == height - 1);
    for (int x = 0; x < width; ++x)
        voteAlong(x, width, height, x == 0 || x == width - 1);
    const auto best = std::max_element(votes.begin(), votes.end());
    const bool isAll = std::all_of(pixels.begin(), pixels.end(), [&](QRgb pixel) { return pixel == best.key(); });
    return *best > width + height && !isAll ? std::optional(best.key() & RGB_MASK) : std::nullopt;
}

} // namespace tsumiki
