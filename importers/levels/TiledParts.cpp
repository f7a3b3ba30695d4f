#include "importers/levels/TiledParts.h"

namespace tsumiki {
namespace {

Json valueOfProperty(const Json& property)
{
    const std::string type = property.value("type", "string");
    Json value = property.value("value", Json());
    if (type == "object")
        return value == 0 ? Json() : Json{{LevelReader::kLinkMember, QString::number(LevelReader::wholeOf(value))}};
    if (type == "list") {
        for (Json& item : value)
            item = valueOfProperty(item);
    }
    // In XML, a class has properties in place of a value.
    return property.contains("properties") ? tiledPropertiesOf(property) : value;
}

QPolygonF pointsOf(const Json& list)
{
    QPolygonF points;
    for (const Json& point : list)
        points << QPointF(LevelReader::numberAt(point, "x"), LevelReader::numberAt(point, "y"));
    return points;
}

} // namespace

bool hasTiledImage(const Json& owner)
{
    return owner.contains("imagedata") || !owner.value("image", "").empty();
}

std::optional<int> tiledImageOf(const Json& owner, const QString& path, LevelReader& reader)
{
    const QString colour = owner.value("transparentcolor", QString());
    if (owner.contains("imagedata"))
        return reader.embeddedImage(path, QByteArray::fromBase64(QByteArray::fromStdString(owner["imagedata"])),
                                    colour);
    return reader.image(LevelReader::pathFrom(path, owner.at("image")), colour);
}

Json tiledPropertiesOf(const Json& owner)
{
    const Json listed = owner.value("properties", Json::array());
    // Before Tiled 1.2, JSON had them by name.
    Json properties = listed.is_object() ? listed : Json::object();
    for (const Json& property : listed.is_array() ? listed : Json::array())
        properties[property.value("name", "")] = valueOfProperty(property);
    return properties;
}

QTransform tiledPlacingOf(const Json& object)
{
    return QTransform::fromTranslate(LevelReader::numberAt(object, "x"), LevelReader::numberAt(object, "y"))
        .rotate(LevelReader::numberAt(object, "rotation"));
}

QPainterPath tiledShapeOf(const Json& object)
{
    const QRectF box(0, 0, LevelReader::numberAt(object, "width"), LevelReader::numberAt(object, "height"));
    const double radius = std::min(box.width(), box.height()) / 2;
    QPainterPath shape;
    if (object.contains("polygon") || object.contains("polyline"))
        shape.addPolygon(pointsOf(object.value("polygon", object.value("polyline", Json()))));
    else if (object.value("ellipse", false))
        shape.addEllipse(box);
    else if (object.value("capsule", false))
        shape.addRoundedRect(box, radius, radius);
    else
        shape.addRect(box);
    return shape;
}

std::vector<core::Cell> tiledWallsOf(const Json& object, const QTransform& placing, LevelReader& reader)
{
    const QSize tile = reader.read.levels.back().tile;
    const QTransform whole = tiledPlacingOf(object) * placing;
    const QPainterPath shape = tiledShapeOf(object);
    if (object.contains("polyline")) {
        QPainterPathStroker stroker;
        stroker.setWidth(std::max(tile.width(), tile.height()));
        stroker.setCapStyle(Qt::FlatCap);
        return reader.cellsOf(stroker.createStroke(whole.map(shape)));
    }
    const QRectF box = shape.boundingRect();
    if (box.isEmpty())
        return {};
    const QSizeF drawn = placing.mapRect(box).size();
    const bool isTurned = qFuzzyIsNull(placing.m11());
    const QSizeF toCell(std::max(tile.width() / drawn.width(), 1.0), std::max(tile.height() / drawn.height(), 1.0));
    const QSizeF growth = isTurned ? toCell.transposed() : toCell;
    const QTransform thickening = QTransform::fromTranslate(box.center().x(), box.center().y())
                                      .scale(growth.width(), growth.height())
                                      .translate(-box.center().x(), -box.center().y());
    return drawn.isEmpty() ? std::vector<core::Cell>() : reader.cellsOf((thickening * whole).map(shape));
}

} // namespace tsumiki
