#include "graphics/scenery/Tilesets.h"

#include "project/model/LayerCheck.h"
#include "project/model/PictureName.h"
#include "project/model/Pictures.h"
#include "project/schema/Field.h"

#include <QBuffer>
#include <QImageReader>

namespace tsumiki {
namespace {

QImage decodedImage(QByteArray bytes)
{
    QBuffer file(&bytes);
    QImageReader reader(&file);
    reader.setAutoTransform(true);
    const QList<QByteArray> admitted{"png", "jpeg", "webp"};
    return admitted.contains(reader.format()) ? reader.read().convertedTo(QImage::Format_ARGB32) : QImage();
}

} // namespace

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

Tilesets::Tilesets(const Project& project)
{
    m_project.files = project.files;
    m_project.source = project.source;
}

const SpritePixels& Tilesets::operator[](const QString& name)
{
    if (const auto known = m_decoded.find(name); known != m_decoded.end())
        return known->second;
    SpritePixels& pixels = m_decoded[name];
    pixels.sprite = readSprite(m_project.file(spritePath(name)).value_or(QByteArray())).value_or(Sprite());
    pixels.sheet = decodedImage(m_project.file(kAssetFolder + pixels.sprite.image).value_or(QByteArray()));
    if (const std::optional<Rgb> key = pixels.sprite.colourKey) {
        auto* first = reinterpret_cast<QRgb*>(pixels.sheet.bits());
        std::replace_if(
            first, first + pixels.sheet.sizeInBytes() / sizeof(QRgb),
            [&](QRgb pixel) { return (pixel & RGB_MASK) == *key; }, 0);
    }
    return pixels;
}

QImage pictureNamed(const Project& project, const QString& name)
{
    if (resolved(Named::Picture, name) == Named::Asset)
        return decodedImage(project.file(kAssetFolder + name).value_or(QByteArray()));
    if (isBuiltInPicture(project, name))
        return QImage(pathOfBuiltInPicture(name)).convertedTo(QImage::Format_ARGB32);
    const PictureName picture = PictureName::from(name);
    const SpritePixels pixels = Tilesets(project)[picture.name];
    if (picture.frame)
        return pixels.frame(*picture.frame);
    const std::vector<Clip>& clips = pixels.sprite.clips;
    const auto idle = std::find_if(clips.begin(), clips.end(), [](const Clip& clip) { return clip.name == "idle"; });
    const std::vector<ClipStep> steps = idle == clips.end() ? std::vector<ClipStep>() : idle->stepsOf(kDown);
    return pixels.frame(steps.empty() ? 0 : steps.front().frame);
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

QString tileClipName(int frame)
{
    return fill("tile-%1", frame);
}

QImage flippedAs(int cell, const QImage& picture)
{
    const QImage turned = (cell & core::kFlipDiagonal) != 0
        ? picture.transformed(QTransform().rotate(90)).mirrored(true, false)
        : picture;
    return turned.mirrored((cell & core::kFlipAcross) != 0, (cell & core::kFlipDown) != 0);
}

} // namespace tsumiki
