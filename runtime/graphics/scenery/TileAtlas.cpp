#include "graphics/scenery/TileAtlas.h"

#include <QPainter>

#include <bit>
#include <cmath>
#include <numeric>
#include <optional>

namespace tsumiki {
namespace {

/// Every phone's graphics take this.
constexpr int kLongestAtlasSide = 4096;

QSize frameSizeOf(const FacePicture& picture, int halvings)
{
    const QSize size = picture.frames.front().size();
    return {std::max(size.width() >> halvings, 1), std::max(size.height() >> halvings, 1)};
}

int strideOf(QSize frame)
{
    return frame.width() + frame.width() / 2;
}

/// Each one's strip, on shelves from the tallest down. Nothing if they do not fit.
std::optional<std::vector<QRect>> shelved(const std::vector<FacePicture>& pictures, int halvings)
{
    std::vector<QRect> strips;
    double area = 0;
    int width = 1;
    for (const FacePicture& picture : pictures) {
        const QSize frame = frameSizeOf(picture, halvings);
        const QRect& strip
            = strips.emplace_back(0, 0, strideOf(frame) * static_cast<int>(picture.frames.size()), frame.height());
        area += static_cast<double>(strip.width()) * strip.height();
        width = std::max(width, strip.width());
    }
    if (width > kLongestAtlasSide)
        return std::nullopt;
    width = static_cast<int>(std::clamp<double>(1.2 * std::sqrt(area), width, kLongestAtlasSide));

    std::vector<std::size_t> order(strips.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin() + 1, order.end(),
                     [&](std::size_t a, std::size_t b) { return strips[a].height() > strips[b].height(); });
    QPoint next;
    int bottom = 0;
    for (const std::size_t index : order) {
        if (next.x() + strips[index].width() > width)
            next = {0, bottom};
        strips[index].moveTo(next);
        next.rx() += strips[index].width();
        bottom = std::max(bottom, next.y() + strips[index].height());
        if (bottom > kLongestAtlasSide)
            return std::nullopt;
    }
    return strips;
}

} // namespace

TileAtlas::TileAtlas(const std::vector<FacePicture>& pictures)
{
    int halvings = 0;
    std::optional<std::vector<QRect>> strips;
    while (!(strips = shelved(pictures, halvings)))
        ++halvings;

    pixels = QImage(std::accumulate(strips->begin(), strips->end(), QRect(), std::bit_or()).size(),
                    QImage::Format_ARGB32_Premultiplied);
    pixels.fill(Qt::transparent);
    QPainter painter(&pixels);
    for (std::size_t index = 0; index < pictures.size(); ++index) {
        const FacePicture& picture = pictures[index];
        const QSize size = frameSizeOf(picture, halvings);
        const int levels
            = static_cast<int>(std::bit_width(static_cast<unsigned>(std::min(size.width(), size.height())))) - 1;
        QPoint corner = (*strips)[index].topLeft();
        const auto number = [](auto value) { return static_cast<float>(value); };
        table.push_back({number(corner.x()), number(corner.y()), number(size.width()), number(size.height()),
                         number(picture.frames.size()), number(picture.milliseconds), number(levels),
                         number(picture.frames.front().size() == QSize(1, 1))});
        for (QImage frame : picture.frames) {
            for (int level = 0; level <= levels; ++level) {
                frame = frame.scaled(size.width() >> level, size.height() >> level, Qt::IgnoreAspectRatio,
                                     Qt::SmoothTransformation);
                painter.drawImage(corner
                                      + (level == 0
                                             ? QPoint()
                                             : QPoint(size.width(), size.height() - (size.height() >> (level - 1)))),
                                  frame);
            }
            corner.rx() += strideOf(size);
        }
    }
    painter.end();
    pixels.convertTo(QImage::Format_RGBA8888_Premultiplied);
}

} // namespace tsumiki
