#include "importers/levels/TiledObjects.h"

#include "graphics/scenery/Tilesets.h"
#include "importers/heights/TiledFile.h"
#include "importers/levels/TiledParts.h"

namespace tsumiki {

TiledObjects::TiledObjects(QString path, TiledTilesets& tilesets, LevelReader& reader)
    : m_path(std::move(path)), m_tilesets(tilesets), m_reader(reader)
{
}

void TiledObjects::readLayer(const Json& layer, QPointF origin)
{
    for (const Json& placed : layer.value("objects", Json::array())) {
        const QString path
            = placed.contains("template") ? LevelReader::pathFrom(m_path, placed["template"]) : QString();
        const Json* model = path.isEmpty() ? nullptr : m_reader.optionalDocument(path);
        if (!model) {
            read(placed, Json::object(), m_tilesets, layer, origin);
            continue;
        }
        Json object = model->contains("object") ? (*model)["object"] : model->at("objects").at(0);
        const Json inherited = tiledPropertiesOf(object);
        object.update(placed);
        TiledTilesets& own = m_tilesetsOfTemplates.try_emplace(path, *model, path, m_reader).first->second;
        read(object, inherited, placed.contains("gid") ? m_tilesets : own, layer, origin);
    }
}

void TiledObjects::read(const Json& object, const Json& inherited, TiledTilesets& tilesets, const Json& layer,
                        QPointF origin)
{
    static const QSet<QByteArray> known
        = wordSet("capsule class ellipse gid height id name opacity point polygon polyline properties propertytypes "
                  "rotation template text type visible width x y");
    m_reader.noteUnknown(object, known);
    Level& level = m_reader.read.levels.back();
    const QString layerName = layer.value("name", "").empty() ? "objects" : layer["name"].get<QString>();
    LevelObject added{.kind = object.value("class", object.value("type", QString())),
                      .name = object.value("name", QString()),
                      .turn = LevelReader::numberAt(object, "rotation"),
                      .isHidden = !object.value("visible", true) || !layer.value("visible", true),
                      .layersUnder = static_cast<int>(level.layers.size())};
    if (const int id = LevelReader::wholeAt(object, "id"); id != 0)
        added.key = QString::number(id);
    const QTransform toLevel = QTransform::fromTranslate(origin.x(), origin.y());
    const QTransform placing = tiledPlacingOf(object) * toLevel;
    Json properties = Json::object();

    if (const quint32 cell = tiled::cellOf(object.value("gid", Json(0))); cell != 0) {
        const TiledTile& tile = tilesets.tileOf(cell, tiled::tintOf(layer));
        const int flips = TiledTilesets::flipsOf(cell);
        const QSizeF given(LevelReader::numberAt(object, "width"), LevelReader::numberAt(object, "height"));
        const QSizeF size = given.isEmpty() ? QSizeF(tile.size) : given;
        const QTransform inObject
            = tile.placing({{-tile.anchor.x() * size.width(), -tile.anchor.y() * size.height()}, size}, flips);
        const QRectF drawn = inObject.mapRect(QRectF({}, tile.size));
        added.area = placing.mapRect(drawn);
        added.kind = added.kind.isEmpty() ? tile.className : added.kind;
        if (tile.part)
            added.figure = figureOf({&tile, flips, drawn.width(), drawn.height(), added.turn,
                                     layer.value("opacity", 1.0) * object.value("opacity", 1.0)});
        if (!tile.shapes.empty())
            m_reader.addWalls(Level::kTileShapes, tile.wallsAt(inObject * placing, m_reader));
        properties = tile.properties;
    } else {
        added.area = placing.mapRect(tiledShapeOf(object).boundingRect());
        if (object.contains("text")) {
            properties["text"] = object["text"].value("text", "");
            m_reader.note(
                Text::tr("Text objects are not drawn. Each is a thing that has its words in the variable text."));
        } else if (const auto cells = tiledWallsOf(object, toLevel, m_reader); !cells.empty()) {
            m_reader.addWalls(layerName, cells);
            if (added.kind.isEmpty() && added.name.isEmpty())
                added.wallChoice = layerName;
        }
    }
    if (added.figure && layer.value("draworder", "") == "index")
        m_reader.note(fill(Text::tr("The objects of the layer \"%1\" overlap by their places here, and not in the "
                                    "order that they were given."),
                           excerpt(layerName)));
    properties.update(inherited);
    properties.update(tiledPropertiesOf(object));
    for (const auto& [name, value] : properties.items())
        m_reader.addVariable(added, QString::fromStdString(name), value);
    level.objects.push_back(std::move(added));
}

int TiledObjects::figureOf(const FigureKey& key)
{
    if (const auto known = m_figures.find(key); known != m_figures.end())
        return known->second;
    const auto& [tile, flips, width, height, turn, opacity] = key;
    const TileAnimation steps = tile->animation == PlacedTile::kStill ? TileAnimation{{*tile->part}}
                                                                      : m_reader.read.animations[tile->animation];
    // It keeps every pixel of its own, however small it is drawn, and gains only those that its proportions need.
    const QSize own = (flips & core::kFlipDiagonal) != 0 ? tile->size.transposed() : tile->size;
    const QSizeF size = QSizeF(std::max(width, 1.0), std::max(height, 1.0)).scaled(own, Qt::KeepAspectRatioByExpanding);
    const QTransform turning = QTransform().rotate(turn);
    Figure figure;
    for (const auto& [part, milliseconds] : steps) {
        m_reader.spendPixels(turning.mapRect(QRectF({}, size)).size());
        QImage frame(size.toSize(), QImage::Format_ARGB32_Premultiplied);
        frame.fill(Qt::transparent);
        QPainter painter(&frame);
        painter.setOpacity(opacity);
        painter.drawImage(frame.rect(), flippedAs(flips, m_reader.read.images[part.image].pixels.copy(part.source)));
        painter.end();
        figure.frames << frame.transformed(turning);
        if (steps.size() > 1)
            figure.milliseconds << milliseconds;
    }
    m_reader.read.figures.push_back(std::move(figure));
    return m_figures[key] = static_cast<int>(m_reader.read.figures.size()) - 1;
}

} // namespace tsumiki
