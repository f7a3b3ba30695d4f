#include "editor/sprites/PixelPainting.h"

#include <QPainter>

#include <cmath>

namespace tsumiki {

const QBrush& chequerboard()
{
    static const QBrush brush = [] {
        QImage squares(16, 16, QImage::Format_RGB32);
        squares.fill(0x8a8d96);
        QPainter painter(&squares);
        painter.fillRect(0, 0, 8, 8, QColor(0x9b9ea7));
        painter.fillRect(8, 8, 8, 8, QColor(0x9b9ea7));
        painter.end();
        return QBrush(squares);
    }();
    return brush;
}

QImage onionSkin(const QImage& before, const QImage& after, QSize size)
{
    QImage skin(size, QImage::Format_ARGB32_Premultiplied);
    skin.fill(0);
    QPainter painter(&skin);
    for (const auto& [picture, tint] :
         {std::pair(after, QColor(70, 150, 255, 140)), {before, QColor(255, 70, 70, 140)}}) {
        if (picture.isNull())
            continue;
        QImage ghost = picture.convertedTo(skin.format());
        QPainter tinter(&ghost);
        tinter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        tinter.fillRect(ghost.rect(), tint);
        tinter.end();
        painter.drawImage(0, 0, ghost);
    }
    return skin;
}

QPixmap crisplyFitted(const QImage& picture, QSize room)
{
    if (picture.isNull())
        return {};
    const int factor = std::min(room.width() / picture.width(), room.height() / picture.height());
    return QPixmap::fromImage(picture.scaled(factor > 0 ? picture.size() * factor : room, Qt::KeepAspectRatio));
}

QIcon pixelIcon(const QImage& picture, int side)
{
    // At twice the size, for a dense screen.
    QPixmap square(2 * side, 2 * side);
    QPainter painter(&square);
    painter.fillRect(square.rect(), chequerboard());
    if (!picture.isNull()) {
        QRect area({}, picture.size().scaled(square.size(), Qt::KeepAspectRatio));
        area.moveCenter(square.rect().center());
        painter.drawImage(area, picture);
    }
    // So that a dark colour shows on a dark list.
    painter.setPen(QPen(QColor(128, 128, 128, 160), 2));
    painter.drawRect(square.rect().adjusted(1, 1, -1, -1));
    QIcon icon(square.copy());
    for (const auto& [colour, thickness] : {std::pair(QColor(Qt::black), 12), {QColor(255, 199, 51), 8}}) {
        painter.setPen(QPen(colour, thickness, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(square.rect());
    }
    painter.end();
    icon.addPixmap(square, QIcon::Selected);
    return icon;
}

QIcon colourIcon(QRgb colour, int side)
{
    QImage dot(1, 1, QImage::Format_ARGB32);
    dot.fill(colour);
    return pixelIcon(dot, side);
}

} // namespace tsumiki
