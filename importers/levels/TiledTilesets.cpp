#include "importers/levels/TiledTilesets.h"

#include "importers/heights/TiledFile.h"
#include "importers/levels/TiledParts.h"

namespace tsumiki {
namespace {

LevelReader::Refusal noSuchTile(quint32 number)
{
    return {fill(Text::tr("it uses the tile %1, which none of its tilesets has. Open it in Tiled, and save it again."),
                 number)};
}

QSize tileSizeOf(const Json& tileset)
{
    return QSize(LevelReader::wholeAt(tileset, "tilewidth"), LevelReader::wholeAt(tileset, "tileheight"))
        .expandedTo({1, 1});
}

QPointF anchorOf(const QString& alignment)
{
    if (alignment.isEmpty() || alignment == u"unspecified")
        return TiledTile().anchor;
    const auto along = [&](const char* first, const char* last) {
        return alignment.contains(first) ? 0 : alignment.contains(last) ? 1 : 0.5;
    };
    return {along("left", "right"), along("top", "bottom")};
}

/// Many engines take a tile with such a property as solid all over.
bool isMarkedSolid(const Json& properties)
{
    return std::ranges::any_of(std::array{"collides", "collision", "solid"},
                               [&](const char* name) { return properties.value(name, Json()) == true; });
}

} // namespace

QTransform TiledTile::placing(const QRectF& box, int flips) const
{
    QSizeF scale(box.width() / size.width(), box.height() / size.height());
    if (const double least = std::min(scale.width(), scale.height()); keepsProportions)
        scale = {least, least};
    const bool isTurned = (flips & core::kFlipDiagonal) != 0;
    // A tile that is turned keeps its bottom left corner.
    const double shift = isTurned ? (box.height() - box.width()) / 2 : 0;
    const QPointF middle
        = box.center() + QPointF(offset.x() * scale.width() + shift, offset.y() * scale.height() + shift);
    return QTransform::fromTranslate(-size.width() / 2.0, -size.height() / 2.0)
        * QTransform::fromScale(scale.width(), scale.height())
        * (isTurned ? QTransform(0, 1, 1, 0, 0, 0) : QTransform())
        * QTransform::fromScale((flips & core::kFlipAcross) != 0 ? -1 : 1, (flips & core::kFlipDown) != 0 ? -1 : 1)
        * QTransform::fromTranslate(middle.x(), middle.y());
}

std::vector<core::Cell> TiledTile::wallsAt(const QTransform& placing, LevelReader& reader) const
{
    std::vector<core::Cell> cells;
    for (const Json& shape : shapes)
        std::ranges::copy(tiledWallsOf(shape, placing, reader), std::back_inserter(cells));
    return cells;
}

TiledTilesets::TiledTilesets(const Json& owner, QString path, LevelReader& reader)
    : m_path(std::move(path)), m_reader(reader)
{
    const Json listed
        = owner.contains("tileset") ? Json::array({owner["tileset"]}) : owner.value("tilesets", Json::array());
    for (const Json& entry : listed)
        m_sets[tiled::cellOf(entry.at("firstgid"))] = {entry};
}

int TiledTilesets::flipsOf(quint32 cell)
{
    return ((cell & tiled::kFlipsAcross) != 0 ? core::kFlipAcross : 0)
        | ((cell & tiled::kFlipsDown) != 0 ? core::kFlipDown : 0)
        | ((cell & tiled::kFlipsDiagonally) != 0 ? core::kFlipDiagonal : 0);
}

const TiledTile& TiledTilesets::tileOf(quint32 cell, const QColor& tint)
{
    const std::pair key(cell & tiled::kTileIdBits, tint.rgba());
    const auto known = m_tiles.find(key);
    return known != m_tiles.end() ? known->second : m_tiles[key] = readTile(key.first, tint);
}

void TiledTilesets::load(Set& set)
{
    static const QSet<QByteArray> known = wordSet(
        "backgroundcolor class columns editorsettings fillmode firstgid grid image imagedata imageheight imagewidth "
        "margin name objectalignment properties propertytypes spacing terrains terraintypes tilecount tiledversion "
        "tileheight tileoffset tilerendersize tiles tilewidth transformations transparentcolor type version wangsets");
    static const QSet<QByteArray> knownOfTiles = wordSet(
        "animation class height id image imagedata imageheight imagewidth objectgroup probability properties terrain "
        "transparentcolor type width x y");
    set.path = m_path;
    if (set.json.contains("source")) {
        set.path = LevelReader::pathFrom(m_path, set.json["source"]);
        const Json* file = m_reader.optionalDocument(set.path);
        set.isMissing = !file;
        set.json = file ? *file : Json::object();
    }
    m_reader.noteUnknown(set.json, known);
    const Json tiles = set.json.value("tiles", Json::array());
    for (const auto& [key, entry] : tiles.items()) {
        m_reader.noteUnknown(entry, knownOfTiles);
        // Before Tiled 1.2, JSON had them by their ids.
        set.entries[tiles.is_array() ? LevelReader::wholeOf(entry.at("id")) : QByteArray(key.c_str()).toInt()] = entry;
    }
}

std::optional<ImagePart> TiledTilesets::partOf(const Set& set, int id, quint32 number, const QColor& tint)
{
    const auto entry = set.entries.find(id);
    const bool isInSheet = hasTiledImage(set.json);
    if (!isInSheet && (entry == set.entries.end() || !hasTiledImage(entry->second)))
        throw noSuchTile(number);
    const Json& owner = isInSheet ? set.json : entry->second;
    const std::optional<int> index = tiledImageOf(owner, set.path, m_reader);
    if (!index)
        return std::nullopt;
    LevelImage& image = m_reader.read.images[*index];
    const auto whole = [&](const char* key) { return std::max(LevelReader::wholeAt(owner, key), 0); };
    QRect source = image.pixels.rect();
    if (isInSheet) {
        const QSize cell = tileSizeOf(owner);
        const auto count = [&](int length, int side) {
            return std::max(length - whole("margin") + whole("spacing"), 0) / (side + whole("spacing"));
        };
        const SheetGrid grid{cell, count(source.width(), cell.width()), count(source.height(), cell.height()),
                             whole("margin"), whole("spacing")};
        if (id >= grid.columns * grid.rows)
            throw noSuchTile(number);
        image.grid = image.grid.value_or(grid);
        source = grid.rectOf(id % grid.columns, id / grid.columns);
    } else if (owner.contains("width")) {
        source &= QRect(whole("x"), whole("y"), whole("width"), whole("height"));
    }
    return source.isEmpty() ? std::nullopt : std::optional(ImagePart{m_reader.tinted(*index, tint), source});
}

TiledTile TiledTilesets::readTile(quint32 number, const QColor& tint)
{
    auto found = m_sets.upper_bound(number);
    if (found == m_sets.begin())
        throw noSuchTile(number);
    Set& set = (--found)->second;
    if (set.path.isEmpty())
        load(set);
    if (set.isMissing)
        return {.size = m_reader.read.levels.back().tile};

    const int id = static_cast<int>(number - found->first);
    const Json entry = set.entries.contains(id) ? set.entries[id] : Json::object();
    const Json offset = set.json.value("tileoffset", Json::object());
    TiledTile tile{.part = partOf(set, id, number, tint),
                   .offset = {LevelReader::wholeAt(offset, "x"), LevelReader::wholeAt(offset, "y")},
                   .fillsCell = set.json.value("tilerendersize", "") == "grid",
                   .keepsProportions = set.json.value("fillmode", "") == "preserve-aspect-fit",
                   .anchor = anchorOf(set.json.value("objectalignment", QString())),
                   .className = entry.value("class", entry.value("type", QString())),
                   .properties = tiledPropertiesOf(entry),
                   .shapes = entry.value("objectgroup", Json::object()).value("objects", Json::array())};
    tile.size = tile.part ? tile.part->source.size() : tileSizeOf(set.json);
    if (tile.shapes.empty() && isMarkedSolid(tile.properties))
        tile.shapes.push_back({{"width", tile.size.width()}, {"height", tile.size.height()}});

    TileAnimation steps;
    for (const Json& frame : entry.value("animation", Json::array())) {
        const int frameId = std::max(LevelReader::wholeAt(frame, "tileid"), 0);
        const int milliseconds = std::clamp(LevelReader::wholeAt(frame, "duration"), 1, ClipStep::kLongestMilliseconds);
        if (const std::optional<ImagePart> part = partOf(set, frameId, found->first + frameId, tint))
            steps.push_back({*part, milliseconds});
    }
    if (!steps.empty()) {
        tile.part = steps.front().part;
        tile.animation = static_cast<int>(m_reader.read.animations.size());
        m_reader.read.animations.push_back(std::move(steps));
    }
    return tile;
}

} // namespace tsumiki
