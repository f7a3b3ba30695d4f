#include "Tilesets.h"

#include "LayerCheck.h"

#include <QBuffer>
#include <QImageReader>

namespace tsumiki {

QImage SpritePixels::frame(int number) const
{
    if (number < 0 || number >= frameCount())
        return {};
    const SpriteFrame& frame = sprite.frames[number];
    const QImage upright
        = sheet.copy(frame.area & sheet.rect()).transformed(QTransform().rotate(frame.isRotated ? -90 : 0));
    return frame.area.intersects(sheet.rect())
        ? upright.copy({-frame.offset, frame.wholeSize().boundedTo(sheet.size() * 4)})
        : QImage();
}

const SpritePixels& Tilesets::operator[](const QString& name)
{
    if (const auto known = m_decoded.find(name); known != m_decoded.end())
        return known->second;
    SpritePixels& pixels = m_decoded[name];
    pixels.sprite = readSprite(m_files[spritePath(name)]).value_or(Sprite());
    QBuffer file(&m_files[kAssetFolder + pixels.sprite.image]);
    QImageReader reader(&file);
    reader.setAutoTransform(true);
    const QList<QByteArray> admitted{"png", "jpeg", "webp"};
    if (admitted.contains(reader.format()))
        pixels.sheet = reader.read().convertedTo(QImage::Format_ARGB32);
    if (const std::optional<Rgb> key = pixels.sprite.colourKey) {
        auto* first = reinterpret_cast<QRgb*>(pixels.sheet.bits());
        std::replace_if(
            first, first + pixels.sheet.sizeInBytes() / sizeof(QRgb),
            [&](QRgb pixel) { return (pixel & RGB_MASK) == *key; }, 0);
    }
    return pixels;
}

QStringList tilesetsIn(const Project& project)
{
    std::multimap<int, QString, std::greater<>> bySize;
    for (const auto& sprite : project.sprites())
        bySize.emplace(frameCountOf(project, sprite.first), sprite.first);
    QStringList names;
    for (const auto& [count, name] : bySize)
        names << name;
    return names;
}

QImage flippedAs(int cell, const QImage& picture)
{
    const QImage turned = (cell & core::kFlipDiagonal) != 0
        ? picture.transformed(QTransform().rotate(90)).mirrored(true, false)
        : picture;
    return turned.mirrored((cell & core::kFlipAcross) != 0, (cell & core::kFlipDown) != 0);
}

} // namespace tsumiki
