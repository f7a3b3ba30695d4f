#include "tests/files/LevelFiles.h"

#include "common/Json.h"
#include "tests/files/Samples.h"

#include <QtEndian>

#include <zlib.h>
#include <zstd.h>

namespace tsumiki {
namespace {

/// Two rows of three, the last two flipped.
constexpr std::array<quint32, 6> kLevelCells{1, 2, 0, 4, 0x8000'0003, 0x6000'0005};

QByteArray compressedAs(TiledCells form, QByteArray plain)
{
    if (form == TiledCells::Plain)
        return plain;
    QByteArray packed(2 * plain.size() + 64, '\0');
    if (form == TiledCells::Zstd)
        return packed.first(
            static_cast<qsizetype>(ZSTD_compress(packed.data(), packed.size(), plain.data(), plain.size(), 1)));
    constexpr int gzipHeader = 16;
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(plain.data());
    stream.avail_in = plain.size();
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = packed.size();
    deflateInit2(&stream, 1, Z_DEFLATED, MAX_WBITS + (form == TiledCells::Gzip ? gzipHeader : 0), 8,
                 Z_DEFAULT_STRATEGY);
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return packed.first(static_cast<qsizetype>(stream.total_out));
}

QString cellsAsText(TiledCells form)
{
    if (form >= TiledCells::Plain) {
        QByteArray words(sizeof kLevelCells, '\0');
        qToLittleEndian<quint32>(kLevelCells.data(), kLevelCells.size(), words.data());
        return compressedAs(form, words).toBase64();
    }
    QStringList cells;
    for (const quint32 cell : kLevelCells)
        cells << fill(form == TiledCells::Csv ? "%1" : R"(<tile gid="%1"/>)", cell);
    return cells.join(form == TiledCells::Csv ? "," : "");
}

QString encodingName(TiledCells form)
{
    return QStringList{"", "csv"}.value(static_cast<int>(form), "base64");
}

QString compressionName(TiledCells form)
{
    return QStringList{"", "", "", "zlib", "gzip", "zstd"}.at(static_cast<int>(form));
}

FileSet withLevelImages(FileSet files)
{
    files["tiles.png"] = encoded(noise({19, 19}), "PNG");
    files["tree.png"] = encoded(noise({8, 12}), "PNG");
    return files;
}

} // namespace

FileSet tiledXmlLevel(TiledCells cells, bool isInfinite)
{
    const QString data
        = fill(isInfinite ? R"(<chunk x="-3" y="2" width="3" height="2">%1</chunk>)" : "%1", cellsAsText(cells));
    const QString map = fill(
        R"(<map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8" infinite="%1" backgroundcolor="#204060">
<tileset firstgid="1" source="tiles.tsx"/>
<tileset firstgid="5"><tileoffset x="1" y="2"/><tile id="0" type="tree" x="0" y="0" width="8" height="10"><image source="tree.png"/></tile></tileset>
<group offsetx="2" opacity="0.5" tintcolor="#8040ff"><layer name="Walls" mode="multiply" width="3" height="2"><data encoding="%2" compression="%3">%4</data></layer></group>
<imagelayer name="Sky" offsety="3" repeatx="1"><image source="tree.png"/></imagelayer>
<objectgroup><object name="start" type="player" x="4" y="4" width="8" height="8" rotation="90"/><object gid="5" x="8" y="16"/>
<object template="chest.tx" x="16" y="8" rotation="30"><properties><property name="n" type="int" value="2"/>
<property name="to" type="object" value="1"/></properties></object><object x="1" y="1"><polyline points="0,0 9,3"/></object></objectgroup></map>)",
        isInfinite ? 1 : 0, encodingName(cells), compressionName(cells), data);
    return withLevelImages(
        {{"level.tmx", map.toUtf8()},
         {"tiles.tsx",
          R"(<tileset tilewidth="8" tileheight="8" margin="1" spacing="1" objectalignment="top"><image source="tiles.png" trans="ff00ff"/>
<tile id="1"><animation><frame tileid="0" duration="70"/><frame tileid="3" duration="30"/></animation>
<objectgroup><object x="1" y="1"><polygon points="0,0 4,0 4,4"/></object></objectgroup></tile></tileset>)"},
         {"chest.tx",
          R"(<template><tileset firstgid="1" source="tiles.tsx"/><object type="chest" gid="2" width="8" height="8"/></template>)"}});
}

FileSet tiledJsonLevel(TiledCells cells, bool isInfinite)
{
    Json map = Json::parse(
        R"({"type": "map", "orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 8, "tileheight": 8,
        "tilesets": [{"firstgid": 1, "source": "tiles.tsj"}, {"firstgid": 5, "tileoffset": {"x": 1, "y": 2},
            "tiles": [{"id": 0, "class": "tree", "image": "tree.png", "x": 0, "y": 0, "width": 8, "height": 10}]}],
        "layers": [{"type": "group", "offsetx": 2, "opacity": 0.5, "layers": [{"type": "tilelayer", "name": "Walls"}]},
            {"type": "imagelayer", "name": "Sky", "image": "tree.png", "offsety": 3, "visible": true},
            {"type": "objectgroup", "objects": [{"name": "start", "type": "player", "x": 4, "y": 4, "width": 8, "height": 8, "rotation": 90},
                {"gid": 5, "x": 8, "y": 16, "width": 8, "height": 10}, {"template": "chest.tj", "x": 16, "y": 8}]}]})");
    const Json area{{"x", -3},
                    {"y", 2},
                    {"width", 3},
                    {"height", 2},
                    {"data", cells < TiledCells::Plain ? Json(kLevelCells) : Json(cellsAsText(cells))}};
    Json& layer = map["layers"][0]["layers"][0];
    layer.update(isInfinite ? Json{{"chunks", Json::array({area})}} : area);
    layer["compression"] = compressionName(cells);
    map["infinite"] = isInfinite;
    return withLevelImages(
        {{"level.tmj", toBytes(map)},
         {"tiles.tsj",
          R"({"tilewidth": 8, "tileheight": 8, "margin": 1, "spacing": 1, "image": "tiles.png", "tilerendersize": "grid",
             "tiles": [{"id": 1, "animation": [{"tileid": 0, "duration": 70}, {"tileid": 3, "duration": 30}],
                 "objectgroup": {"objects": [{"x": 1, "y": 1, "width": 4, "height": 4, "ellipse": true}]},
                 "properties": [{"name": "loot", "type": "class", "value": {"count": 2}}]}]})"},
         {"chest.tj",
          R"({"tileset": {"firstgid": 1, "source": "tiles.tsj"}, "object": {"type": "chest", "gid": 2, "width": 8, "height": 8}})"}});
}

FileSet tiledWorld()
{
    FileSet files = tiledXmlLevel(TiledCells::Csv);
    files["m0_1.tmx"] = files["first.tmx"] = files.extract("level.tmx").mapped();
    files["level.world"] = R"json({"maps": [{"fileName": "first.tmx", "x": 0, "y": 0}],
        "patterns": [{"regexp": "m(.)_(.).tmx", "multiplierX": 24, "multiplierY": 16, "offsetX": 8}]})json";
    return files;
}

FileSet ldtkLevels()
{
    Json level = Json::parse(R"({"identifier": "Cave", "pxWid": 24, "pxHei": 16, "__bgColor": "#204060", "worldX": 0,
        "bgRelPath": "tree.png", "__bgPos": {"topLeftPx": [1, 1], "scale": [2, 1], "cropRect": [0, 0, 8, 8]}, "layerInstances": [
        {"__identifier": "Things", "__type": "Entities", "__gridSize": 8, "gridTiles": [], "autoLayerTiles": [], "entityInstances": [
            {"__identifier": "Player", "px": [4, 8], "__pivot": [0.5, 1], "width": 8, "height": 8},
            {"__identifier": "Chest", "px": [16, 8], "__pivot": [0, 0], "width": 8, "height": 8, "defUid": 3,
             "fieldInstances": [{"__identifier": "holds", "__value": [1.5, {"entityIid": "a"}]}],
             "__tile": {"tilesetUid": 1, "x": 1, "y": 1, "w": 8, "h": 8}}]},
        {"__identifier": "Ground", "__type": "IntGrid", "__gridSize": 8, "__cWid": 3, "layerDefUid": 2, "__tilesetDefUid": 1,
         "__opacity": 1, "__pxTotalOffsetX": 0, "__pxTotalOffsetY": 0, "visible": true, "intGridCsv": [1, 0, 2, 0, 0, 1],
         "gridTiles": [{"px": [0, 0], "src": [1, 1], "f": 1}],
         "autoLayerTiles": [{"px": [0, 0], "src": [10, 1], "f": 2, "a": 0.5}, {"px": [11, 8], "src": [1, 10]}]}]})");
    Json project
        = Json::parse(R"({"defs": {"layers": [{"uid": 2, "intGridValues": [{"value": 1, "identifier": "Walls"}]}],
        "entities": [{"uid": 3, "tileRenderMode": "NineSlice", "nineSliceBorders": [1, 2, 3, 1]}],
        "tilesets": [{"uid": 1, "identifier": "Tiles", "relPath": "tiles.png", "tileGridSize": 8, "padding": 1, "spacing": 1}]},
        "worlds": [{"levels": [{"externalRelPath": "lair.ldtkl"}]}]})");
    project["levels"].push_back(level);
    project["worldLayout"] = "Free";
    level["worldX"] = 24;
    level["identifier"] = "Hall";
    project["levels"].push_back(level);
    level["identifier"] = "Lair";
    return withLevelImages({{"level.ldtk", toBytes(project)}, {"lair.ldtkl", toBytes(level)}});
}

} // namespace tsumiki
