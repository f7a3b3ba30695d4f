#include "importers/heights/TiledFile.h"
#include "importers/levels/TiledObjects.h"
#include "importers/levels/TiledParts.h"

namespace tsumiki {
namespace {

std::optional<QPainter::CompositionMode> modeNamed(const QString& name)
{
    static const std::map<QString, QPainter::CompositionMode> modes{
        {"normal", QPainter::CompositionMode_SourceOver},    {"add", QPainter::CompositionMode_Plus},
        {"multiply", QPainter::CompositionMode_Multiply},    {"screen", QPainter::CompositionMode_Screen},
        {"overlay", QPainter::CompositionMode_Overlay},      {"darken", QPainter::CompositionMode_Darken},
        {"lighten", QPainter::CompositionMode_Lighten},      {"color-dodge", QPainter::CompositionMode_ColorDodge},
        {"color-burn", QPainter::CompositionMode_ColorBurn}, {"hard-light", QPainter::CompositionMode_HardLight},
        {"soft-light", QPainter::CompositionMode_SoftLight}, {"difference", QPainter::CompositionMode_Difference},
        {"exclusion", QPainter::CompositionMode_Exclusion}};
    const auto found = modes.find(name);
    return found == modes.end() ? std::nullopt : std::optional(found->second);
}

struct FilledCell {
    QPoint place;
    quint32 value = 0;
};

/// How a tile lies in a layer's first cell. It lies the same way in every other.
struct TileInCell {
    std::optional<PlacedTile> picture = {};
    std::vector<core::Cell> covered = {};
    std::vector<core::Cell> collides = {};
};

using LayerTiles = std::unordered_map<quint32, TileInCell>;

QPointF offsetOfTiledLayer(const Json& layer)
{
    return {LevelReader::numberAt(layer, "offsetx"), LevelReader::numberAt(layer, "offsety")};
}

class TiledLevelReader {
public:
    TiledLevelReader(const Json& map, const QString& path, LevelReader& reader)
        : m_map(map),
          m_path(path),
          m_reader(reader),
          m_tilesets(map, path, reader),
          m_objects(path, m_tilesets, reader),
          m_layers(tiled::layersOf(map))
    {
    }

    void read(std::optional<QPoint> place)
    {
        static const QSet<QByteArray> known = wordSet(
            "backgroundcolor class compressionlevel editorsettings height hexsidelength infinite layers nextlayerid "
            "nextobjectid orientation parallaxoriginx parallaxoriginy properties propertytypes renderorder staggeraxis "
            "staggerindex tiledversion tileheight tilesets tilewidth type version width");
        if (!m_map.contains("width") || !m_map.contains("tilewidth"))
            throw LevelReader::Refusal{LevelReader::notALevel()};
        if (const QString orientation = m_map.value("orientation", QString("orthogonal")); orientation != "orthogonal")
            throw LevelReader::Refusal{fill(
                Text::tr("its orientation is \"%1\". Only orthogonal maps can be imported."), excerpt(orientation))};
        m_area = usedArea();
        m_tile = {LevelReader::wholeAt(m_map, "tilewidth"), LevelReader::wholeAt(m_map, "tileheight")};
        Level& level = m_reader.addLevel(QFileInfo(m_path).completeBaseName(), m_area.size(), m_tile, m_path, {});
        if (const QColor background(m_map.value("backgroundcolor", QString())); background.isValid())
            level.background = background.rgb() & RGB_MASK;
        if (place)
            level.place = *place + pixelOf(m_area.topLeft());
        noteRestOf(m_map, known);
        // So that damage in the last layer is found before the first one takes any room.
        std::vector<LayerTiles> tiles;
        tiles.reserve(m_layers.size());
        for (const Json& layer : m_layers)
            tiles.push_back(tilesOf(layer));
        for (std::size_t index = 0; index < m_layers.size(); ++index)
            readLayer(m_layers[index], tiles[index], level);
    }

private:
    /// In cells.
    QRect usedArea() const
    {
        QRect used;
        for (const Json& layer : m_layers) {
            if (m_map.value("infinite", false) && layer.contains("chunks"))
                used |= tiled::usedArea(LevelReader::valueOf(tiled::chunksOf(layer)));
        }
        return used.isEmpty() ? QRect(0, 0, LevelReader::wholeAt(m_map, "width"), LevelReader::wholeAt(m_map, "height"))
                              : used;
    }

    QPoint pixelOf(QPoint cell) const { return {cell.x() * m_tile.width(), cell.y() * m_tile.height()}; }

    /// Of a chunk's cell, counted from the level's first.
    QPoint placeOf(const QRect& chunk, int at) const
    {
        return chunk.topLeft() + QPoint(at % chunk.width(), at / chunk.width()) - m_area.topLeft();
    }

    bool hasCells(const Json& layer) const
    {
        return layer.value("type", "") == "tilelayer" && (layer.contains("chunks") || !m_map.value("infinite", false));
    }

    void noteRestOf(const Json& part, const QSet<QByteArray>& known)
    {
        m_reader.noteUnknown(part, known);
        if (!part.value("properties", Json()).empty())
            m_reader.noteProperties();
    }

    void readLayer(const Json& layer, const LayerTiles& tiles, Level& level)
    {
        static const QSet<QByteArray> known = wordSet(
            "chunks class color compression data draworder encoding height id image imagedata imageheight imagewidth "
            "locked mode name objects offsetx offsety opacity parallaxx parallaxy properties propertytypes repeatx "
            "repeaty startx starty tintcolor transparentcolor type visible width x y");
        noteRestOf(layer, known);
        const std::string type = layer.value("type", "");
        const bool isVisible = layer.value("visible", true);
        const QString modeName = layer.value("mode", QString("normal"));
        const auto mode = modeNamed(modeName);
        LevelLayer shown{layer.value("name", QString()), {}, mode.value_or(LevelLayer{}.mode)};
        const QPointF offset = offsetOfTiledLayer(layer);
        if (layer.value("parallaxx", 1.0) != 1 || layer.value("parallaxy", 1.0) != 1)
            m_reader.noteParallax(shown.name);
        if (!mode || (type == "objectgroup" && modeName != "normal"))
            m_reader.note(fill(Text::tr("The layer \"%1\" is drawn without its blend mode, \"%2\"."),
                               excerpt(shown.name), excerpt(modeName)));

        if (type == "objectgroup")
            return m_objects.readLayer(layer, offset - pixelOf(m_area.topLeft()));
        if (hasCells(layer))
            readTiles(layer, tiles, shown);
        else if (type == "imagelayer" && isVisible)
            readImage(layer, offset.toPoint() - pixelOf(m_area.topLeft()), shown);
        if (!isVisible)
            m_reader.note(fill(Text::tr("The layer \"%1\" is hidden, and is not drawn."), excerpt(shown.name)));
        else if (type == "tilelayer" || !shown.tiles.empty())
            level.layers.push_back(std::move(shown));
    }

    /// In the order that they are drawn in.
    std::vector<FilledCell> cellsOf(const Json& layer) const
    {
        std::vector<FilledCell> filled;
        for (const auto& [area, cells] : LevelReader::valueOf(tiled::chunksOf(layer))) {
            for (int at = 0; at < std::ssize(cells); ++at) {
                if ((cells[at] & tiled::kTileIdBits) != 0)
                    filled.push_back({placeOf(area, at), cells[at]});
            }
        }
        const QString order = m_map.value("renderorder", QString());
        const auto rankOf
            = [across = order.startsWith("left") ? -1 : 1, down = order.endsWith("up") ? -1 : 1](
                  const FilledCell& cell) { return std::pair(down * cell.place.y(), across * cell.place.x()); };
        if (!std::ranges::is_sorted(filled, {}, rankOf))
            std::ranges::stable_sort(filled, {}, rankOf);
        return filled;
    }

    TileInCell tileInCell(quint32 value, const Json& layer)
    {
        const QPoint offset = offsetOfTiledLayer(layer).toPoint();
        const TiledTile& tile = m_tilesets.tileOf(value, tiled::tintOf(layer));
        const int flips = TiledTilesets::flipsOf(value);
        const QSize size = tile.fillsCell ? m_tile : tile.size;
        // A tile of another size than a cell's has its bottom left corner in that cell's.
        const QTransform placing
            = tile.placing(QRect(offset + QPoint(0, m_tile.height() - size.height()), size), flips);
        const Json whole{{"width", tile.size.width()}, {"height", tile.size.height()}};
        TileInCell placed{.covered = tiledWallsOf(whole, placing, m_reader),
                          .collides = tile.wallsAt(placing, m_reader)};
        if (tile.part)
            placed.picture = {*tile.part, placing.mapRect(QRectF({}, tile.size)).toRect(), flips,
                              layer.value("opacity", 1.0F), tile.animation};
        if (!tile.properties.empty())
            m_reader.noteProperties();
        return placed;
    }

    /// For each value that its cells have. It refuses a layer that is damaged.
    LayerTiles tilesOf(const Json& layer)
    {
        LayerTiles tiles;
        if (!hasCells(layer))
            return tiles;
        for (const auto& [area, cells] : LevelReader::valueOf(tiled::chunksOf(layer))) {
            for (int at = 0; at < std::ssize(cells); ++at) {
                try {
                    if ((cells[at] & tiled::kTileIdBits) != 0 && !tiles.contains(cells[at]))
                        tiles[cells[at]] = tileInCell(cells[at], layer);
                } catch (const LevelReader::Refusal& refusal) {
                    const QPoint place = placeOf(area, at);
                    throw LevelReader::Refusal{fill(Text::tr("layer \"%1\", row %2, column %3: %4"),
                                                    excerpt(layer.value("name", QString())), place.y() + 1,
                                                    place.x() + 1, refusal.reason)};
                }
            }
        }
        return tiles;
    }

    void readTiles(const Json& layer, const LayerTiles& tiles, LevelLayer& shown)
    {
        m_reader.addWalls(shown.name, {});
        for (const auto& [place, value] : cellsOf(layer)) {
            const TileInCell& tile = tiles.at(value);
            if (std::optional<PlacedTile> picture = tile.picture) {
                picture->target.translate(pixelOf(place));
                m_reader.addTile(shown, *picture);
            }
            m_reader.addWalls(shown.name, tile.covered, {place.x(), place.y()});
            if (!tile.collides.empty())
                m_reader.addWalls(Level::kTileShapes, tile.collides, {place.x(), place.y()});
        }
    }

    void readImage(const Json& layer, QPoint origin, LevelLayer& shown)
    {
        const std::optional<int> image = hasTiledImage(layer) ? tiledImageOf(layer, m_path, m_reader) : std::nullopt;
        if (!image)
            return;
        // Before Tiled 0.15, these were its offset.
        origin += QPoint(LevelReader::wholeAt(layer, "x"), LevelReader::wholeAt(layer, "y"));
        const QRect whole = m_reader.read.images[*image].pixels.rect();
        m_reader.addRepeated(shown,
                             {.part = {m_reader.tinted(*image, tiled::tintOf(layer)), whole},
                              .target = whole.translated(origin),
                              .opacity = layer.value("opacity", 1.0F)},
                             Qt::Orientations()
                                 .setFlag(Qt::Horizontal, layer.value("repeatx", false))
                                 .setFlag(Qt::Vertical, layer.value("repeaty", false)));
    }

    const Json& m_map;
    QString m_path;
    LevelReader& m_reader;
    TiledTilesets m_tilesets;
    TiledObjects m_objects;
    std::vector<Json> m_layers;
    /// In cells.
    QRect m_area;
    QSize m_tile;
};

} // namespace

void readTiledLevel(const Json& map, const QString& path, LevelReader& reader, std::optional<QPoint> place)
{
    TiledLevelReader(map, path, reader).read(place);
}

} // namespace tsumiki
