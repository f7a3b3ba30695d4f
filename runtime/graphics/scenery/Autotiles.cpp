#include "graphics/scenery/Autotiles.h"

#include "graphics/meshing/FacePictures.h"

#include <QPainter>

namespace tsumiki {
namespace {

using Layout = Tile::Autotile;

/// One quarter of a cell, and which of its three neighbours it joins.
struct Quarter {
    /// 0 or 1 each.
    QPoint place;
    bool joinsAcross;
    bool joinsDown;
    bool joinsCorner;

    bool isInnerCorner() const { return joinsAcross && joinsDown && !joinsCorner; }
};

/// Where its pixels are, in half cells from the block's corner. `column` is the block's own in its sheet.
QPoint sourceOf(const Quarter& quarter, Layout layout, int column)
{
    const auto inCell = [&](int across, int down) { return 2 * QPoint(across, down) + quarter.place; };
    const int x = quarter.place.x();
    const int y = quarter.place.y();
    if (layout == Layout::MakerVx) {
        // Under a row with the inner corners, two cells by two are an island.
        return quarter.isInnerCorner()
            ? inCell(1, 0)
            : QPoint(quarter.joinsAcross ? 2 - x : 3 * x, 2 + (quarter.joinsDown ? 2 - y : 3 * y));
    }
    if (layout == Layout::Maker2000 || layout == Layout::MakerXp)
        return quarter.isInnerCorner() ? inCell(2, 0)
                                       : inCell(quarter.joinsAcross ? 1 : 2 * x, quarter.joinsDown ? 2 : 1 + 2 * y);
    // A strip has: outer corners, left and right edges, top and bottom edges, inner corners, and the middle. A
    // chipset's two waters share their middle.
    if (quarter.joinsAcross && quarter.joinsDown && quarter.joinsCorner)
        return inCell(layout == Layout::Maker2000Water ? -(column / 3 * 3) : 0, 4);
    return inCell(0, (quarter.joinsDown ? 1 : 0) + (quarter.joinsAcross ? 2 : 0));
}

} // namespace

bool joinsToward(int mask, core::Cell step)
{
    return ((mask >> (std::find(core::kAround.begin(), core::kAround.end(), step) - core::kAround.begin())) & 1) != 0;
}

int plainMask(int mask)
{
    for (std::size_t way = 4; way < core::kAround.size(); ++way) {
        const core::Cell corner = core::kAround[way];
        if (!joinsToward(mask, {corner.column, 0}) || !joinsToward(mask, {0, corner.row}))
            mask &= ~(1 << way);
    }
    return mask;
}

QImage autotileFor(int mask, Layout layout, const QImage& sheet, const QRect& first)
{
    if (layout == Layout::Maker2000 && plainMask(mask) == 0)
        return sheet.copy(first);
    const auto pixelsOf
        = [&](QPoint halves) { return QPoint(halves.x() * first.width() / 2, halves.y() * first.height() / 2); };
    QImage picture(first.size(), QImage::Format_ARGB32);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    for (const QPoint place : {QPoint(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
        const core::Cell out{2 * place.x() - 1, 2 * place.y() - 1};
        const Quarter quarter{place, joinsToward(mask, {out.column, 0}), joinsToward(mask, {0, out.row}),
                              joinsToward(mask, out)};
        const QPoint source = first.topLeft() + pixelsOf(sourceOf(quarter, layout, first.x() / first.width()));
        painter.drawImage(pixelsOf(place), sheet, QRect(source, (first.size() + QSize(1, 1)) / 2));
    }
    return picture;
}

std::vector<Tile> autotilesIn(const QString& name, const SpritePixels& pixels)
{
    constexpr int defaultMilliseconds = 300;
    const std::optional<SheetGrid>& grid = pixels.sprite.grid;
    if (!grid || pixels.sheet.isNull())
        return {};
    std::vector<Tile> tiles;
    const auto add = [&](Layout layout, core::Cell first, int steps = 1, int stride = 1) {
        Tile tile{.sprite = name, .autotile = layout};
        const std::vector<SpriteFrame>& frames = pixels.sprite.frames;
        for (int step = 0; step < steps; ++step) {
            const QRect area = grid->rectOf(first.column + step * stride, first.row);
            const auto found = std::find_if(frames.begin(), frames.end(),
                                            [&](const SpriteFrame& frame) { return frame.area == area; });
            if (found == frames.end())
                return;
            tile.frames.push_back(static_cast<int>(found - frames.begin()));
        }
        if (steps == 1)
            tile.frame = std::exchange(tile.frames, {}).front();
        tile.milliseconds = steps > 1 ? defaultMilliseconds : 0;
        tiles.push_back(tile);
    };
    const QSize cells(grid->columns, grid->rows);
    if (cells == QSize(30, 16)) {
        for (const int column : {0, 3})
            add(Layout::Maker2000Water, {column, 0}, 3);
        core::forEachCell({0, 0, 4, 4}, [&](core::Cell block) {
            if (block.column >= 2 || block.row >= 2)
                add(Layout::Maker2000, {3 * block.column, 4 * block.row});
        });
    } else if (cells == QSize(16, 12) || cells == QSize(2, 3)) {
        core::forEachCell({0, 0, cells.width() / 2, cells.height() / 3}, [&](core::Cell block) {
            add(Layout::MakerVx, {2 * block.column, 3 * block.row});
        });
    } else if (cells.height() == 4 && cells.width() % 3 == 0) {
        add(Layout::MakerXp, {0, 0}, cells.width() / 3, 3);
    } else if (cells.height() == 5) {
        add(Layout::Wolf, {0, 0}, cells.width());
    }
    return tiles;
}

} // namespace tsumiki
