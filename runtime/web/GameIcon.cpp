#include "web/GameIcon.h"

#include "graphics/scenery/Tilesets.h"

#include <QPainter>

namespace tsumiki {
namespace {

constexpr int kDotsPerMetre = 3780;

QString spriteOfPlayer(const Project& project)
{
    const auto map = project.maps.find(project.startMap());
    if (map == project.maps.end())
        return {};
    for (const Thing& thing : map->second.things()) {
        for (const auto& [name, kind] : project.settings.kinds) {
            if (thing.role == Thing::Role::Player1 && name == thing.kind)
                return kind.appearance.sprite;
        }
    }
    return {};
}

/// Null where nothing of it can be seen.
QImage withoutClearMargins(const QImage& picture)
{
    QRect seen;
    for (int y = 0; y < picture.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(picture.constScanLine(y));
        int left = 0;
        int right = picture.width();
        while (left < right && qAlpha(row[left]) == 0)
            ++left;
        while (left < right && qAlpha(row[right - 1]) == 0)
            --right;
        if (left < right)
            seen |= QRect(left, y, right - left, 1);
    }
    return seen.isEmpty() ? QImage() : picture.copy(seen);
}

QImage middleSquareOf(const QImage& picture)
{
    const int side = std::min(picture.width(), picture.height());
    return picture.copy((picture.width() - side) / 2, (picture.height() - side) / 2, side, side);
}

/// As `tsumiki.svg`, which a command has no means to draw.
QImage toyBlocks()
{
    constexpr int side = 256;
    QImage picture(side, side, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setWindow(1, 1, 22, 22);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x4ca64c));
    painter.drawRoundedRect(QRectF(2, 13, 9.5, 9), 1, 1);
    painter.setBrush(QColor(0x2f7de1));
    painter.drawRoundedRect(QRectF(12.5, 13, 9.5, 9), 1, 1);
    painter.setBrush(QColor(0xf0812e));
    painter.drawPolygon(QPolygon({{12, 2}, {20, 12}, {4, 12}}));
    painter.end();
    return picture;
}

QImage pictureForIcon(const Project& project)
{
    const Meta& meta = project.settings.meta;
    const auto named = [&](const std::optional<QString>& name) {
        return name.value_or(QString()).isEmpty() ? QImage() : withoutClearMargins(pictureNamed(project, *name));
    };
    for (const std::optional<QString>& name : {meta.icon, std::optional(spriteOfPlayer(project)), meta.logo}) {
        if (QImage picture = named(name); !picture.isNull())
            return picture;
    }
    const QImage title = named(meta.titlePicture);
    return title.isNull() ? toyBlocks() : middleSquareOf(title);
}

/// A small picture is first enlarged by a whole number, which keeps pixel art sharp.
QImage fittedToSquare(const QImage& picture, int side)
{
    const int longest = std::max(picture.width(), picture.height());
    const int factor = (side + longest - 1) / longest;
    const QSize size = picture.size().scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1});
    const QImage fitted = picture.scaled(picture.width() * factor, picture.height() * factor)
                              .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                              .convertedTo(QImage::Format_ARGB32);
    return fitted.copy((size.width() - side) / 2, (size.height() - side) / 2, side, side);
}

} // namespace

QList<QImage> iconsOf(const Project& project, const QList<int>& sides)
{
    const QImage picture = pictureForIcon(project);
    QList<QImage> icons;
    for (const int side : sides) {
        const QImage fitted = fittedToSquare(picture, side);
        // Only the pixels. A PNG file would otherwise have the picture's notes, and the screen's resolution.
        QImage& icon = icons.emplace_back(QImage(fitted.constBits(), side, side, fitted.format()).copy());
        icon.setDotsPerMeterX(kDotsPerMetre);
        icon.setDotsPerMeterY(kDotsPerMetre);
    }
    return icons;
}

} // namespace tsumiki
