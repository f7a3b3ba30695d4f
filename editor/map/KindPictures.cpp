#include "editor/map/KindPictures.h"

#include "editor/widgets/LivePreview.h"
#include "graphics/scenery/Tilesets.h"
#include "project/compile/SolidForms.h"

#include <QPainter>

namespace tsumiki {
namespace {

constexpr int kPictureSide = 64;

QImage pictureOfSprite(const SpritePixels& pixels)
{
    const std::vector<Clip>& clips = pixels.sprite.clips;
    const std::vector<ClipStep> steps = clips.empty() ? std::vector<ClipStep>() : clips.front().stepsOf(kDown);
    return pixels.frame(steps.empty() ? 0 : steps.front().frame);
}

/// From the side.
QImage pictureOfShape(const Appearance& drawn, const QImage& texture)
{
    using enum Appearance::Shape;
    QImage picture(kPictureSide, kPictureSide, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor colour = QColor(drawn.color).isValid() ? QColor(drawn.color) : Qt::white;
    painter.setBrush(texture.isNull() ? QBrush(colour) : QBrush(texture.scaled(picture.size())));
    painter.setPen(QPen(colour.darker(250), 4));
    const QRect whole = picture.rect().adjusted(6, 6, -6, -6);
    const QRect slim = whole.adjusted(10, 0, -10, 0);
    if (drawn.shape == Sphere)
        painter.drawEllipse(whole);
    else if (drawn.shape == Cone)
        painter.drawPolygon(QPolygon({whole.bottomLeft(), {whole.center().x(), whole.top()}, whole.bottomRight()}));
    else if (drawn.shape == Capsule || drawn.shape == Cylinder)
        painter.drawRoundedRect(slim, slim.width() / 2.0, drawn.shape == Capsule ? slim.width() / 2.0 : 6);
    else
        painter.drawRect(whole);
    return picture;
}

} // namespace

KindPictures::KindPictures(Document& document) : m_document(document)
{
    const auto forget = [this] {
        m_made.clear();
        Q_EMIT changed();
    };
    connect(&document, &Document::opened, this, forget);
    connect(&document, &Document::filesChanged, this, forget);
}

QImage KindPictures::of(const QString& kind)
{
    if (!m_made.contains(kind)) {
        m_made[kind] = {};
        if (const QImage made = make(kind); !made.isNull())
            m_made[kind] = made;
    }
    return m_made[kind];
}

QImage KindPictures::make(const QString& kind)
{
    const Project& project = m_document.project();
    const Appearance drawn = defaultAppearanceOf(project, project.settings.kinds.value(kind));
    if (!drawn.sprite.isEmpty())
        return pictureOfSprite(Tilesets(project)[drawn.sprite]);
    if (drawn.model.isEmpty()) {
        const QImage texture = QImage::fromData(project.file(kAssetFolder + drawn.texture).value_or(QByteArray()));
        return drawn.isDrawn() ? pictureOfShape(drawn, texture) : QImage();
    }
    const Project yard
        = yardWith(project, {.radius = core::kBlock / 2, .solid = true, .appearance = {.model = drawn.model}});
    const View view{.size = {kPictureSide, kPictureSide}, .camera = CameraPose{{1.1F, 1.3F, 1.9F}, {0, 0.4F, 0}, 34}};
    m_games.request(qHash(project.file(kAssetFolder + drawn.model).value_or(QByteArray())), yard, view, this,
                    [this, kind](const QImage& picture) {
                        m_made[kind] = picture;
                        Q_EMIT changed();
                    });
    return {};
}

} // namespace tsumiki
