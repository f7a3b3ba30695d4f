#include "graphics/scenery/Tilesets.h"
#include "importers/heights/TiledFile.h"
#include "importers/levels/LevelReader.h"

namespace tsumiki {
namespace {

int wholeAt(const Json& object, const char* key)
{
    return LevelReader::wholeOf(object.value(key, Json(0)));
}

/// The tilesets of a map or of a template. One is read when a tile of it is first used.
class TiledTilesets {
public:
    TiledTilesets(const Json& owner, QString path, LevelReader& reader) : m_path(std::move(path)), m_reader(reader)
    {
        const Json listed
            = owner.contains("tileset") ? Json::array({owner["tileset"]}) : owner.value("tilesets", Json::array());
        for (const Json& entry : listed)
            m_sets[tiled::cellOf(entry.at("firstgid"))] = {entry};
    }

    /// Its target is measured from the bottom left corner of its cell.
    Stamp stampOf(quint32 cell)
    {
        const auto [known, isNew] = m_stamps.try_emplace(cell & tiled::kTileIdBits);
        if (isNew)
            known->second = plainStampOf(known->first);
        Stamp stamp = known->second;
        stamp.flips = ((cell & tiled::kFlipsAcross) != 0 ? core::kFlipAcross : 0)
            | ((cell & tiled::kFlipsDown) != 0 ? core::kFlipDown : 0)
            | ((cell & tiled::kFlipsDiagonally) != 0 ? core::kFlipDiagonal : 0);
        if ((stamp.flips & core::kFlipDiagonal) != 0)
            stamp.target = {stamp.target.x(), stamp.target.y() + stamp.target.height() - stamp.target.width(),
                            stamp.target.height(), stamp.target.width()};
        return stamp;
    }

    /// The class that its tileset gives a tile.
    QString classOf(quint32 cell)
    {
        const auto [set, id] = setOf(cell & tiled::kTileIdBits);
        const Json tile = entryOf(set, id);
        return tile.value("class", tile.value("type", QString()));
    }

private:
    struct Set {
        Json json;
        /// Empty until it has been read.
        QString path = {};
    };

    static LevelReader::Refusal noSuchTile(quint32 number)
    {
        return {
            fill(Text::tr("it uses the tile %1, which none of its tilesets has. Open it in Tiled, and save it again."),
                 number)};
    }

    std::pair<const Set&, int> setOf(quint32 number)
    {
        auto found = m_sets.upper_bound(number);
        if (found == m_sets.begin())
            throw noSuchTile(number);
        Set& set = (--found)->second;
        if (set.path.isEmpty()) {
            set.path = set.json.contains("source") ? LevelReader::pathFrom(m_path, set.json["source"]) : m_path;
            set.json = set.json.contains("source") ? LevelReader::document(set.path) : set.json;
        }
        return {set, static_cast<int>(number - found->first)};
    }

    static Json entryOf(const Set& set, int id)
    {
        if (const auto tiles = set.json.find("tiles"); tiles != set.json.end() && tiles->is_array()) {
            const auto found
                = std::find_if(tiles->begin(), tiles->end(), [id](const Json& tile) { return tile.at("id") == id; });
            if (found != tiles->end())
                return *found;
        }
        return Json::object();
    }

    Stamp plainStampOf(quint32 number)
    {
        const auto [set, id] = setOf(number);
        Stamp stamp;
        if (set.json.contains("image")) {
            stamp.image = m_reader.image(LevelReader::pathFrom(set.path, set.json["image"]),
                                         set.json.value("transparentcolor", QString()));
            LevelImage& image = m_reader.read.images[stamp.image];
            const QSize cell
                = QSize(wholeAt(set.json, "tilewidth"), wholeAt(set.json, "tileheight")).expandedTo({1, 1});
            const SheetGrid grid
                = SheetGrid::ofCells(image.pixels.size(), cell, std::max(wholeAt(set.json, "margin"), 0),
                                     std::max(wholeAt(set.json, "spacing"), 0));
            if (id >= grid.columns * grid.rows)
                throw noSuchTile(number);
            image.grid = image.grid.value_or(grid);
            stamp.source = grid.rectOf(id % grid.columns, id / grid.columns);
        } else if (const Json tile = entryOf(set, id); tile.contains("image")) {
            stamp.image = m_reader.image(LevelReader::pathFrom(set.path, tile["image"]));
            const QRect whole = m_reader.read.images[stamp.image].pixels.rect();
            stamp.source = tile.contains("width")
                ? whole & QRect(wholeAt(tile, "x"), wholeAt(tile, "y"), wholeAt(tile, "width"), wholeAt(tile, "height"))
                : whole;
        } else {
            throw noSuchTile(number);
        }
        const Json offset = set.json.value("tileoffset", Json::object());
        stamp.target
            = {QPoint(wholeAt(offset, "x"), wholeAt(offset, "y") - stamp.source.height()), stamp.source.size()};
        return stamp;
    }

    QString m_path;
    LevelReader& m_reader;
    /// By their first tiles' numbers.
    std::map<quint32, Set> m_sets;
    std::map<quint32, Stamp> m_stamps;
};

class TiledLevelReader {
public:
    TiledLevelReader(const Json& map, const QString& path, LevelReader& reader)
        : m_map(map), m_path(path), m_reader(reader), m_tilesets(map, path, reader), m_layers(tiled::layersOf(map))
    {
    }

    void read()
    {
        if (const QString orientation = m_map.value("orientation", QString("orthogonal")); orientation != "orthogonal")
            throw LevelReader::Refusal{fill(
                Text::tr("its orientation is \"%1\". Only orthogonal maps can be imported."), excerpt(orientation))};
        m_area = {0, 0, wholeAt(m_map, "width"), wholeAt(m_map, "height")};
        if (m_map.value("infinite", false)) {
            QRect used;
            for (const Json& layer : m_layers)
                used |= layer.contains("chunks") ? tiled::usedArea(LevelReader::valueOf(tiled::chunksOf(layer)))
                                                 : QRect();
            m_area = used.isEmpty() ? m_area : used;
        }
        m_level = &m_reader.addLevel(QFileInfo(m_path).completeBaseName(), m_area.size(),
                                     {wholeAt(m_map, "tilewidth"), wholeAt(m_map, "tileheight")});
        if (const QColor background(m_map.value("backgroundcolor", QString())); background.isValid())
            m_level->background = background.rgb() & RGB_MASK;

        for (const Json& layer : m_layers) {
            const std::string type = layer.value("type", "");
            const QString name = layer.value("name", QString());
            LevelLayer shown{name};
            if (type == "tilelayer" && (layer.contains("chunks") || !m_map.value("infinite", false)))
                readTiles(layer, shown);
            else if (type == "imagelayer" && !layer.value("image", "").empty())
                readImage(layer, shown);
            if (!layer.value("visible", true))
                m_reader.note(fill(Text::tr("The layer \"%1\" is hidden, and was passed over."), excerpt(name)));
            else if (type == "objectgroup")
                readObjects(layer);
            else if (type == "tilelayer" || !shown.stamps.empty())
                m_level->layers.push_back(std::move(shown));
            if (layer.contains("tintcolor"))
                m_reader.note(fill(Text::tr("The tint of the layer \"%1\" was left out."), excerpt(name)));
        }
    }

private:
    /// Where the layer's own origin is in the level.
    QPoint originOf(const Json& layer) const
    {
        return {wholeAt(layer, "offsetx") - m_area.x() * m_level->tile.width(),
                wholeAt(layer, "offsety") - m_area.y() * m_level->tile.height()};
    }

    void readTiles(const Json& layer, LevelLayer& shown)
    {
        const QSize tile = m_level->tile;
        const QPoint origin = originOf(layer);
        const float opacity = layer.value("opacity", 1.0F);
        std::vector<core::Cell>& walls = m_level->walls[shown.name];
        for (const auto& [area, cells] : LevelReader::valueOf(tiled::chunksOf(layer))) {
            for (int at = 0; at < std::ssize(cells); ++at) {
                if ((cells[at] & tiled::kTileIdBits) == 0)
                    continue;
                const QPoint cell = area.topLeft() + QPoint(at % area.width(), at / area.width());
                Stamp stamp;
                try {
                    stamp = m_tilesets.stampOf(cells[at]);
                } catch (const LevelReader::Refusal& refusal) {
                    throw LevelReader::Refusal{fill(Text::tr("layer \"%1\", row %2, column %3: %4"),
                                                    excerpt(shown.name), cell.y() - m_area.y() + 1,
                                                    cell.x() - m_area.x() + 1, refusal.reason)};
                }
                stamp.target.translate(origin + QPoint(cell.x() * tile.width(), (cell.y() + 1) * tile.height()));
                stamp.opacity = opacity;
                m_reader.addStamp(shown, stamp);
                walls.push_back({cell.x() - m_area.x(), cell.y() - m_area.y()});
            }
        }
    }

    void readImage(const Json& layer, LevelLayer& shown)
    {
        const int image
            = m_reader.image(LevelReader::pathFrom(m_path, layer["image"]), layer.value("transparentcolor", QString()));
        const QRect whole = m_reader.read.images[image].pixels.rect();
        m_reader.addStamp(shown, {image, whole, whole.translated(originOf(layer)), 0, layer.value("opacity", 1.0F)});
    }

    void readObjects(const Json& layer)
    {
        for (const Json& placed : layer.value("objects", Json::array())) {
            if (!placed.contains("template")) {
                addObject(placed, m_tilesets, originOf(layer));
                continue;
            }
            const QString path = LevelReader::pathFrom(m_path, placed["template"]);
            const Json model = LevelReader::document(path);
            Json object = model.contains("object") ? model["object"] : model.at("objects").at(0);
            object.update(placed);
            TiledTilesets own(model, path, m_reader);
            addObject(object, placed.contains("gid") ? m_tilesets : own, originOf(layer));
        }
    }

    void addObject(const Json& object, TiledTilesets& tilesets, QPoint origin)
    {
        LevelObject added{object.value("class", object.value("type", QString())),
                          object.value("name", QString()),
                          {0, 0, object.value("width", 0.0), object.value("height", 0.0)}};
        if (const Json id = object.value("id", Json()); id.is_number() && id != 0)
            added.key = QString::number(LevelReader::wholeOf(id));
        if (const quint32 cell = tiled::cellOf(object.value("gid", Json(0))); cell != 0) {
            const Stamp stamp = tilesets.stampOf(cell);
            added.picture = flippedAs(stamp.flips, m_reader.read.images[stamp.image].pixels.copy(stamp.source));
            added.kind = added.kind.isEmpty() ? tilesets.classOf(cell) : added.kind;
            // A tile is placed by its bottom left corner.
            added.area.setSize(added.area.isEmpty() ? QSizeF(added.picture.size()) : added.area.size());
            added.area.moveBottom(0);
        }
        const QPointF middle = QTransform().rotate(object.value("rotation", 0.0)).map(added.area.center());
        added.area.moveCenter(origin + middle + QPointF(object.value("x", 0.0), object.value("y", 0.0)));
        m_level->objects.push_back(std::move(added));
    }

    const Json& m_map;
    QString m_path;
    LevelReader& m_reader;
    TiledTilesets m_tilesets;
    std::vector<Json> m_layers;
    /// In cells.
    QRect m_area;
    Level* m_level = nullptr;
};

} // namespace

void readTiledLevel(const Json& map, const QString& path, LevelReader& reader)
{
    TiledLevelReader(map, path, reader).read();
}

} // namespace tsumiki
