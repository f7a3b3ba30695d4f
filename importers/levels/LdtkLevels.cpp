#include "core/base/IntegerMath.h"
#include "importers/levels/LdtkProject.h"

namespace tsumiki {
namespace {

/// That of the layer which has the most tiles.
int cellSideOf(const Json& layers)
{
    const auto count = [](const Json& layer) {
        return std::pair(layer.at("gridTiles").size() + layer.at("autoLayerTiles").size(),
                         layer.contains("intGridCsv") ? layer["intGridCsv"].size() : 0);
    };
    const auto fullest = std::max_element(layers.begin(), layers.end(),
                                          [&](const Json& a, const Json& b) { return count(a) < count(b); });
    return fullest == layers.end() ? 16 : std::max(LevelReader::wholeOf(fullest->at("__gridSize")), 1);
}

QPoint offsetOfLayer(const Json& layer)
{
    return {LevelReader::wholeAt(layer, "__pxTotalOffsetX"), LevelReader::wholeAt(layer, "__pxTotalOffsetY")};
}

class LdtkReader {
public:
    LdtkReader(const Json& project, const QString& path, LevelReader& reader)
        : m_project(project, path, reader), m_reader(reader)
    {
    }

    void readWorld(const Json& world)
    {
        const Json layout = world.value("worldLayout", Json());
        for (const Json& listed : world.value("levels", Json::array())) {
            const Json external = listed.value("externalRelPath", Json());
            Level& level = readLevel(
                external.is_string() ? m_reader.document(LevelReader::pathFrom(m_project.path(), external)) : listed);
            // The other layouts are mere lists.
            if (layout == "Free" || layout == "GridVania") {
                level.place = {LevelReader::wholeAt(listed, "worldX"), LevelReader::wholeAt(listed, "worldY")};
                level.world = fill("%1 %2", world.value("iid", QString()), LevelReader::wholeAt(listed, "worldDepth"));
            }
        }
    }

private:
    Level& readLevel(const Json& json)
    {
        static const QSet<QByteArray> known = wordSet(
            "__bgColor __bgPos __header__ __neighbours __smartColor bgColor bgPivotX bgPivotY bgPos bgRelPath "
            "externalRelPath fieldInstances identifier iid layerInstances pxHei pxWid uid useAutoIdentifier worldDepth "
            "worldX worldY");
        const Json& layers = json.at("layerInstances");
        const int side = cellSideOf(layers);
        const auto cellsIn = [&](const char* key) { return (LevelReader::wholeOf(json.at(key)) + side - 1) / side; };
        Level& level = m_reader.addLevel(json.at("identifier"), {cellsIn("pxWid"), cellsIn("pxHei")}, {side, side},
                                         m_project.path(), json.value("iid", QString()));
        m_reader.noteUnknown(json, known);
        if (!json.value("fieldInstances", Json()).empty())
            m_reader.noteProperties();
        if (const QColor background(json.value("__bgColor", QString())); background.isValid())
            level.background = background.rgb() & RGB_MASK;
        if (json.value("bgRelPath", Json()).is_string())
            readBackground(json, level);
        // The file has the top one first.
        std::for_each(layers.rbegin(), layers.rend(), [&](const Json& layer) { readLayer(layer, level); });
        return level;
    }

    void readBackground(const Json& json, Level& level)
    {
        const std::optional<int> image = m_reader.image(LevelReader::pathFrom(m_project.path(), json["bgRelPath"]));
        if (!image)
            return;
        const QRect whole = m_reader.read.images[*image].pixels.rect();
        PlacedTile picture{.part = {*image, whole}, .target = whole};
        if (const Json place = json.value("__bgPos", Json()); place.is_object()) {
            const auto number = [&](const char* key, int at) { return LevelReader::numberOf(place.at(key).at(at)); };
            const QRectF cropped(number("cropRect", 0), number("cropRect", 1), number("cropRect", 2),
                                 number("cropRect", 3));
            picture.part.source = cropped.toRect() & whole;
            picture.target = {LdtkProject::pointOf(place.at("topLeftPx")),
                              QSize(LevelReader::wholeOf(cropped.width() * number("scale", 0)),
                                    LevelReader::wholeOf(cropped.height() * number("scale", 1)))};
        }
        const bool repeats = json.value("bgPos", Json()) == "Repeat";
        if (repeats) {
            // The pivot of one copy is on the level's.
            const auto start = [&](const char* pivot, const char* length, int own) {
                return LevelReader::wholeOf(LevelReader::numberAt(json, pivot)
                                            * (LevelReader::numberAt(json, length) - own));
            };
            picture = {.part = {*image, whole},
                       .target = whole.translated(start("bgPivotX", "pxWid", whole.width()),
                                                  start("bgPivotY", "pxHei", whole.height()))};
        }
        m_reader.addRepeated(level.layers.emplace_back(LevelLayer{"Background"}), picture,
                             repeats ? Qt::Horizontal | Qt::Vertical : Qt::Orientations());
    }

    void readLayer(const Json& layer, Level& level)
    {
        static const QSet<QByteArray> known = wordSet(
            "__cHei __cWid __gridSize __identifier __opacity __pxTotalOffsetX __pxTotalOffsetY __tilesetDefUid "
            "__tilesetRelPath __type autoLayerTiles entityInstances gridTiles iid intGridCsv layerDefUid levelId "
            "optionalRules overrideTilesetUid pxOffsetX pxOffsetY seed visible");
        m_reader.noteUnknown(layer, known);
        const Json& definition = m_project.definition("layers", layer.value("layerDefUid", Json()));
        LevelLayer shown{layer.at("__identifier")};
        const bool isVisible = layer.value("visible", true);
        const bool hasTileset = !layer.value("__tilesetDefUid", Json()).is_null();
        if (definition.value("parallaxFactorX", 0.0) != 0 || definition.value("parallaxFactorY", 0.0) != 0)
            m_reader.noteParallax(shown.name);
        if (hasTileset)
            readTiles(layer, definition, shown);
        readIntGrid(layer, definition, hasTileset ? nullptr : &shown);
        for (const Json& entity : layer.value("entityInstances", Json::array())) {
            LevelObject object = m_project.objectOf(entity, offsetOfLayer(layer), layer.value("__opacity", 1.0));
            object.isHidden = !isVisible;
            object.layersUnder = static_cast<int>(level.layers.size());
            level.objects.push_back(std::move(object));
        }
        if (!hasTileset && shown.tiles.empty())
            return;
        if (isVisible)
            level.layers.push_back(std::move(shown));
        else
            m_reader.note(fill(Text::tr("The layer \"%1\" is hidden, and is not drawn."), excerpt(shown.name)));
    }

    /// Those of the latest level whose middles are in `area`.
    std::vector<core::Cell> cellsIn(const QRect& area) const
    {
        const Level& level = m_reader.read.levels.back();
        const auto firstFrom = [side = level.tile.width()](int pixel) {
            return static_cast<int>(core::floorDiv(2 * pixel + side - 1, 2 * side));
        };
        const core::Cell first{firstFrom(area.x()), firstFrom(area.y())};
        const core::CellRect inside{first.column, first.row, firstFrom(area.right() + 1) - first.column,
                                    firstFrom(area.bottom() + 1) - first.row};
        std::vector<core::Cell> cells;
        core::forEachCell(inside.intersected({0, 0, level.cells.width(), level.cells.height()}),
                          [&](core::Cell cell) { cells.push_back(cell); });
        return cells;
    }

    void readTiles(const Json& layer, const Json& definition, LevelLayer& shown)
    {
        if (layer.at("autoLayerTiles").empty() && layer.at("gridTiles").empty())
            return;
        const Json& tileset = m_project.definition("tilesets", layer["__tilesetDefUid"]);
        const std::optional<int> image = m_project.imageOf(tileset);
        const int cell = LevelReader::wholeOf(layer.at("__gridSize"));
        const int side = std::max(LevelReader::wholeOf(tileset.value("tileGridSize", Json(cell))), 1);
        std::multimap<Json, QString> tags;
        for (const Json& tag : tileset.value("enumTags", Json::array())) {
            for (const Json& id : tag.at("tileIds"))
                tags.emplace(
                    id, fill("%1:%2", tileset.value("identifier", QString()), tag.at("enumValueId").get<QString>()));
        }
        // A tile of another size than a cell's has its pivot on the cell's. It is flipped together with its cell.
        const auto shift = [&](const char* pivot, bool isFlipped) {
            const double share = std::clamp(definition.value(pivot, 0.0), 0.0, 1.0);
            return qRound((isFlipped ? 1 - share : share) * (cell - side));
        };
        for (const char* list : {"autoLayerTiles", "gridTiles"}) {
            for (const Json& tile : layer[list]) {
                const bool isAcross = (LevelReader::wholeAt(tile, "f") & 1) != 0;
                const bool isDown = (LevelReader::wholeAt(tile, "f") & 2) != 0;
                const QRect target(LdtkProject::pointOf(tile.at("px")) + offsetOfLayer(layer)
                                       + QPoint(shift("tilePivotX", isAcross), shift("tilePivotY", isDown)),
                                   QSize(side, side));
                if (image)
                    m_reader.addTile(shown,
                                     {{*image, {LdtkProject::pointOf(tile.at("src")), target.size()}},
                                      target,
                                      (isAcross ? core::kFlipAcross : 0) | (isDown ? core::kFlipDown : 0),
                                      tile.value("a", 1.0F) * layer.value("__opacity", 1.0F)});
                if (layer.at("__type") != "IntGrid")
                    m_reader.addWalls(shown.name, cellsIn(target));
                for (auto [tag, end] = tags.equal_range(tile.value("t", Json())); tag != end; ++tag)
                    m_reader.addWalls(tag->second, cellsIn(target));
            }
        }
    }

    /// A square of that colour.
    ImagePart swatchOf(const QColor& colour)
    {
        const auto [known, isNew] = m_swatches.try_emplace(colour.rgb());
        if (isNew) {
            QImage dot(1, 1, QImage::Format_ARGB32);
            dot.fill(colour);
            known->second = m_reader.addImage({{}, dot});
        }
        return {known->second, {0, 0, 1, 1}};
    }

    /// With `shown`, its values are also drawn in their colours.
    void readIntGrid(const Json& layer, const Json& definition, LevelLayer* shown)
    {
        if (!layer.contains("intGridCsv") || layer["intGridCsv"].empty())
            return;
        const QString name = layer.at("__identifier");
        std::map<int, Json> values;
        for (const Json& value : definition.value("intGridValues", Json::array()))
            values[LevelReader::wholeOf(value.at("value"))] = value;
        const int side = std::clamp(LevelReader::wholeOf(layer.at("__gridSize")), 1, 1024);
        const int width = std::max(LevelReader::wholeOf(layer.at("__cWid")), 1);
        const Json& cells = layer["intGridCsv"];
        for (int at = 0; at < std::ssize(cells); ++at) {
            const int number = LevelReader::wholeOf(cells.at(at));
            if (number == 0)
                continue;
            const Json& value = values.try_emplace(number, Json::object()).first->second;
            const Json identifier = value.value("identifier", Json());
            const QRect area(LdtkProject::pointOf({1.0 * (at % width) * side, 1.0 * core::floorDiv(at, width) * side})
                                 + offsetOfLayer(layer),
                             QSize(side, side));
            m_reader.addWalls(name, cellsIn(area));
            m_reader.addWalls(name + ':'
                                  + (identifier.is_string() ? identifier.get<QString>() : QString::number(number)),
                              cellsIn(area));
            if (const QColor colour(value.value("color", QString())); shown && colour.isValid())
                m_reader.addTile(*shown,
                                 {.part = swatchOf(colour), .target = area, .opacity = layer.value("__opacity", 1.0F)});
        }
    }

    LdtkProject m_project;
    LevelReader& m_reader;
    std::map<QRgb, int> m_swatches;
};

} // namespace

void readLdtkLevels(const Json& project, const QString& path, LevelReader& reader)
{
    LdtkReader ldtk(project, path, reader);
    ldtk.readWorld(project);
    for (const Json& world : project.value("worlds", Json::array()))
        ldtk.readWorld(world);
}

} // namespace tsumiki
