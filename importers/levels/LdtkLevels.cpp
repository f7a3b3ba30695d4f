#include "importers/levels/LevelReader.h"

namespace tsumiki {
namespace {

QPoint pointOf(const Json& pair)
{
    return {LevelReader::wholeOf(pair.at(0)), LevelReader::wholeOf(pair.at(1))};
}

class LdtkReader {
public:
    LdtkReader(const Json& project, QString path, LevelReader& reader)
        : m_defs(project.at("defs")), m_path(std::move(path)), m_reader(reader)
    {
    }

    void readLevel(const Json& listed)
    {
        const Json external = listed.value("externalRelPath", Json());
        const Json json
            = external.is_string() ? LevelReader::document(LevelReader::pathFrom(m_path, external)) : listed;
        const Json& layers = json.at("layerInstances");
        const int side = std::max(sideOf(layers), 1);
        const auto cellsIn = [&](const char* key) { return (LevelReader::wholeOf(json.at(key)) + side - 1) / side; };
        Level& level = m_reader.addLevel(json.at("identifier"), {cellsIn("pxWid"), cellsIn("pxHei")}, {side, side});
        level.key = json.value("iid", QString());
        if (const QColor background(json.value("__bgColor", QString())); background.isValid())
            level.background = background.rgb() & RGB_MASK;
        if (json.value("bgRelPath", Json()).is_string())
            m_reader.note(Text::tr("The levels' background images were left out."));

        // The file has the top one first.
        for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
            LevelLayer shown = tilesOf(*layer, level);
            addIntGrid(*layer, level);
            if (!layer->value("visible", true)) {
                m_reader.note(fill(Text::tr("The layer \"%1\" is hidden, and was passed over."), excerpt(shown.name)));
                continue;
            }
            if (!layer->value("__tilesetDefUid", Json()).is_null())
                level.layers.push_back(std::move(shown));
            for (const Json& entity : layer->value("entityInstances", Json::array()))
                level.objects.push_back(objectOf(entity, offsetOf(*layer)));
        }
    }

private:
    /// That of the layer which has the most tiles.
    static int sideOf(const Json& layers)
    {
        const auto count
            = [](const Json& layer) { return layer.at("gridTiles").size() + layer.at("autoLayerTiles").size(); };
        const auto fullest = std::max_element(layers.begin(), layers.end(),
                                              [&](const Json& a, const Json& b) { return count(a) < count(b); });
        return fullest == layers.end() ? 16 : LevelReader::wholeOf(fullest->at("__gridSize"));
    }

    static QPoint offsetOf(const Json& layer)
    {
        return pointOf({layer.value("__pxTotalOffsetX", 0.0), layer.value("__pxTotalOffsetY", 0.0)});
    }

    /// Null where there is none.
    Json definition(const char* list, const Json& uid) const
    {
        const Json& all = m_defs.at(list);
        const auto found
            = std::find_if(all.begin(), all.end(), [&](const Json& each) { return each.at("uid") == uid; });
        return found == all.end() ? Json() : *found;
    }

    /// Nothing for a tileset that is built into LDtk.
    std::optional<int> imageOf(const Json& uid)
    {
        if (const auto known = m_images.find(uid); known != m_images.end())
            return known->second;
        const Json tileset = definition("tilesets", uid);
        if (tileset.is_null() || !tileset.value("relPath", Json()).is_string()) {
            if (!tileset.is_null())
                m_reader.note(fill(Text::tr("The tileset \"%1\" has no image file, and was passed over."),
                                   excerpt(tileset.value("identifier", QString()))));
            return m_images[uid] = std::nullopt;
        }
        const int index = m_reader.image(LevelReader::pathFrom(m_path, tileset["relPath"]));
        LevelImage& image = m_reader.read.images[index];
        const auto number = [&](const char* key, int least) {
            return std::max(LevelReader::wholeOf(tileset.value(key, Json(0))), least);
        };
        const int side = number("tileGridSize", 1);
        image.grid = image.grid.value_or(
            SheetGrid::ofCells(image.pixels.size(), {side, side}, number("padding", 0), number("spacing", 0)));
        return m_images[uid] = index;
    }

    LevelLayer tilesOf(const Json& layer, Level& level)
    {
        LevelLayer shown{layer.at("__identifier")};
        const int side = LevelReader::wholeOf(layer.at("__gridSize"));
        for (const char* list : {"autoLayerTiles", "gridTiles"}) {
            for (const Json& tile : layer.at(list)) {
                const std::optional<int> image = imageOf(layer.at("__tilesetDefUid"));
                if (!image)
                    continue;
                const int flips = LevelReader::wholeOf(tile.value("f", Json(0)));
                const QRect target(pointOf(tile.at("px")) + offsetOf(layer), QSize(side, side));
                m_reader.addStamp(
                    shown,
                    {*image,
                     {pointOf(tile.at("src")), target.size()},
                     target,
                     ((flips & 1) != 0 ? core::kFlipAcross : 0) | ((flips & 2) != 0 ? core::kFlipDown : 0),
                     tile.value("a", 1.0F) * layer.value("__opacity", 1.0F)});
                if (layer.at("__type") != "IntGrid")
                    level.walls[shown.name].push_back(
                        {target.center().x() / level.tile.width(), target.center().y() / level.tile.height()});
            }
        }
        return shown;
    }

    void addIntGrid(const Json& layer, Level& level) const
    {
        const Json values = layer.value("intGridCsv", Json::array());
        if (values.empty())
            return;
        const QString name = layer.at("__identifier");
        std::map<int, QString> names;
        for (const Json& value : definition("layers", layer.at("layerDefUid")).value("intGridValues", Json::array()))
            names[LevelReader::wholeOf(value.at("value"))]
                = value.value("identifier", Json()).is_string() ? value["identifier"].get<QString>() : QString();
        const int side = std::max(LevelReader::wholeOf(layer.at("__gridSize")), 1);
        const int width = LevelReader::wholeOf(layer.at("__cWid"));
        core::forEachCell({0, 0, level.cells.width(), level.cells.height()}, [&](core::Cell cell) {
            const auto own = [&](int index) { return (2 * index + 1) * level.tile.width() / 2 / side; };
            const qint64 at = qint64{own(cell.row)} * width + own(cell.column);
            if (const int value
                = own(cell.column) < width && at < std::ssize(values) ? LevelReader::wholeOf(values[at]) : 0;
                value != 0) {
                level.walls[name].push_back(cell);
                level.walls[fill("%1:%2", name, names[value].isEmpty() ? QString::number(value) : names[value])]
                    .push_back(cell);
            }
        });
    }

    LevelObject objectOf(const Json& entity, QPoint offset)
    {
        const QSizeF size(entity.value("width", 0.0), entity.value("height", 0.0));
        const Json& pivot = entity.at("__pivot");
        const QPointF toCorner(pivot.at(0).get<double>() * size.width(), pivot.at(1).get<double>() * size.height());
        LevelObject object{entity.at("__identifier"), {}, {pointOf(entity.at("px")) + offset - toCorner, size}};
        object.key = entity.value("iid", QString());
        if (const Json tile = entity.value("__tile", Json()); tile.contains("x")) {
            if (const std::optional<int> image = imageOf(tile.at("tilesetUid"))) {
                const QImage& pixels = m_reader.read.images[*image].pixels;
                const QPoint extent = pointOf({tile.at("w"), tile.at("h")});
                object.picture = pixels.copy(
                    pixels.rect() & QRect(pointOf({tile["x"], tile.at("y")}), QSize(extent.x(), extent.y())));
            }
        }
        return object;
    }

    const Json& m_defs;
    QString m_path;
    LevelReader& m_reader;
    /// By a tileset's uid.
    std::map<Json, std::optional<int>> m_images;
};

} // namespace

void readLdtkLevels(const Json& project, const QString& path, LevelReader& reader)
{
    LdtkReader ldtk(project, path, reader);
    for (const Json& level : project.value("levels", Json::array()))
        ldtk.readLevel(level);
    for (const Json& world : project.value("worlds", Json::array())) {
        for (const Json& level : world.at("levels"))
            ldtk.readLevel(level);
    }
}

} // namespace tsumiki
