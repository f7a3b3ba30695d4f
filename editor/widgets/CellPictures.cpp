#include "editor/widgets/CellPictures.h"

#include "graphics/scenery/Tilesets.h"

namespace tsumiki {

using core::Layer;

CellPictures::CellPictures(const core::Layers& layers, const Scenery& scenery, const player::Cutaway& cutaway,
                           std::optional<Layer> edited)
    : m_layers(layers), m_cutaway(cutaway), m_scenery(scenery), m_edited(edited)
{
}

int CellPictures::valueOf(Layer layer, core::Cell cell) const
{
    return m_cutaway.hidden[layer.index()] ? 0 : m_layers.at(layer, cell);
}

const QImage& CellPictures::topOf(Layer paint, core::Cell cell, int level) const
{
    const int material = valueOf(paint, cell);
    const std::vector<int>& tops = m_scenery.facePictures.facesOf(material).tops;
    const auto joins
        = [&](core::Cell next) { return !m_layers.bounds().contains(next) || valueOf(paint, next) == material; };
    const int picture = tops[tops.size() > 1 ? core::maskAround(cell, joins) : 0];
    return m_scenery.pictures[picture].frames[picture == core::kLevelsPicture ? level : 0];
}

template<typename Visitor> void CellPictures::forEachPicture(core::Cell cell, Visitor visit) const
{
    static const QImage dark = [] {
        QImage dot(1, 1, QImage::Format_RGB32);
        dot.fill(0xff14161c);
        return dot;
    }();
    const int material = valueOf({Layer::Paint}, cell);
    const bool isHole = material > 0 && material <= std::ssize(m_scenery.facePictures.substances)
        && m_scenery.facePictures.substances[material - 1].isHole;
    visit(dark, 1.0);
    if (!isHole)
        visit(topOf({Layer::Paint}, cell, m_layers.heights().at(cell)), 1.0);
    for (int number = 0; !isHole && number < std::ssize(m_scenery.facePictures.sheets); ++number) {
        const int value = valueOf({Layer::Tiles, number}, cell);
        if (value == 0)
            continue;
        const auto [tile, isNew] = m_flipped.try_emplace({number, value});
        if (isNew)
            tile->second = flippedAs(value, m_scenery.tileOf(number, core::tileIn(value)));
        if (!tile->second.isNull())
            visit(tile->second, 1.0);
    }
    if (isFloorEdited())
        visit(dark, 0.45);
    // Of its floors, the edited one shows, or else the highest. A roof may have a lower number than the wall under it.
    const auto isEdited = [this](int floor) { return isFloorEdited() && m_edited->number == floor; };
    const auto rankOf = [&](int floor) { return std::pair(isEdited(floor), valueOf({Layer::Top, floor}, cell)); };
    std::optional<int> shown;
    for (int floor = 0; floor < m_layers.floorCount(); ++floor) {
        const int bottom = valueOf({Layer::Bottom, floor}, cell);
        if (valueOf({Layer::Top, floor}, cell) > bottom && bottom < m_cutaway.ceiling
            && (!shown || rankOf(floor) > rankOf(*shown)))
            shown = floor;
    }
    if (shown)
        visit(topOf({Layer::FloorPaint, *shown}, cell, valueOf({Layer::Top, *shown}, cell)),
              !m_edited || isEdited(*shown) ? 1.0 : 0.5);
}

QRgb CellPictures::colourOf(core::Cell cell) const
{
    if (isPlain() && !isFloorEdited())
        return m_scenery.pictures[core::kLevelsPicture].frames[m_layers.heights().at(cell)].pixel(0, 0);
    QRgb mixed = 0;
    forEachPicture(cell, [&](const QImage& picture, double opacity) {
        auto average = m_averages.find(picture.cacheKey());
        if (average == m_averages.end())
            average = m_averages.insert(
                picture.cacheKey(),
                picture.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0).rgba());
        const auto mix = [&](int (*part)(QRgb)) {
            return qRound(std::lerp(part(mixed), part(*average), opacity * qAlpha(*average) / 255));
        };
        mixed = qRgb(mix(qRed), mix(qGreen), mix(qBlue));
    });
    return mixed;
}

void CellPictures::paint(QPainter& painter, const QRect& area, core::Cell cell) const
{
    forEachPicture(cell, [&](const QImage& picture, double opacity) {
        painter.setOpacity(opacity);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, picture.width() > area.width());
        painter.drawImage(area, picture);
    });
    painter.setOpacity(1);
}

} // namespace tsumiki
