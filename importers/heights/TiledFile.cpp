#include "importers/heights/TiledFile.h"

#include "common/JsonText.h"
#include "common/SizeLimits.h"
#include "project/model/Map.h"

#include <QXmlStreamReader>
#include <QtEndian>

#include <zlib.h>
#include <zstd.h>

namespace tsumiki::tiled {
namespace {

Json attributesOf(const QXmlStreamReader& xml)
{
    static const QStringList texts{"name",  "type",  "class",           "source",   "template",
                                   "trans", "value", "backgroundcolor", "tintcolor"};
    static const QStringList flags{"infinite", "visible", "repeatx", "repeaty"};
    Json object = Json::object();
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        bool isNumber = false;
        const double number = attribute.value().toDouble(&isNumber);
        // JSON has no "nan" or "inf" either.
        isNumber &= std::isfinite(number);
        Json& value = object[attribute.name().toString().toStdString()];
        if (flags.contains(attribute.name()))
            value = number != 0;
        else
            value = isNumber && !texts.contains(attribute.name()) ? Json(number) : Json(attribute.value().toString());
    }
    return object;
}

/// The cells of a `<data>` or a `<chunk>`.
void readCells(QXmlStreamReader& xml, Json& owner, const QString& encoding)
{
    QString text;
    owner["data"] = Json::array();
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::EndElement) {
        if (xml.isCharacters()) {
            text += xml.text();
        } else if (xml.isStartElement() && xml.name() == u"chunk" && !owner.contains("x")) {
            owner["chunks"].push_back(attributesOf(xml));
            owner["chunks"].back().emplace("x", 0);
            readCells(xml, owner["chunks"].back(), encoding);
        } else if (xml.isStartElement()) {
            owner["data"].push_back(xml.attributes().value("gid").toUInt());
            xml.skipCurrentElement();
        }
    }
    if (encoding == u"base64")
        owner["data"] = text;
    // What is not a number is left out, which the count of tiles then shows.
    bool isNumber = false;
    for (const QStringView cell : qTokenize(encoding == u"csv" ? QStringView(text) : QStringView(), u',')) {
        if (const quint32 id = cell.toUInt(&isNumber); isNumber)
            owner["data"].push_back(id);
    }
}

Json pointsIn(const QString& text)
{
    Json points = Json::array();
    for (const QString& pair : text.split(' ', Qt::SkipEmptyParts)) {
        const auto number = [&](int at) {
            const double value = pair.section(',', at, at).toDouble();
            return std::isfinite(value) ? value : 0;
        };
        points.push_back({{"x", number(0)}, {"y", number(1)}});
    }
    return points;
}

/// In XML every value is a text, and one of several lines is the element's content.
Json typedProperty(Json property)
{
    const std::string type = property.value("type", "string");
    const QString text = property.value("value", property.value("text", QString()));
    if (type == "list")
        property["value"] = property.value("items", Json::array());
    else if (type == "bool")
        property["value"] = text == u"true";
    else if (type == "int" || type == "float" || type == "object")
        property["value"] = std::isfinite(text.toDouble()) ? text.toDouble() : 0;
    else
        property["value"] = type == "class" ? Json() : Json(text);
    return property;
}

/// Puts the element `name` where Tiled's JSON has it.
void addChild(Json& object, const std::string& name, Json child, bool isInTile)
{
    static const std::map<std::string, const char*> layerTypes{
        {"layer", "tilelayer"}, {"objectgroup", "objectgroup"}, {"imagelayer", "imagelayer"}, {"group", "group"}};
    if (layerTypes.contains(name) && !isInTile) {
        child["type"] = layerTypes.at(name);
        object["layers"].push_back(std::move(child));
    } else if (name == "tileset" || name == "tile" || name == "object" || name == "frame") {
        object[name + 's'].push_back(std::move(child));
    } else if (name == "property" || name == "item") {
        object["items"].push_back(typedProperty(std::move(child)));
    } else if (name == "properties" || name == "animation") {
        object[name] = child.value(name == "animation" ? "frames" : "items", Json::array());
    } else if (name == "image") {
        object["image"] = child.value("source", "");
        object["transparentcolor"] = child.value("trans", "");
        if (child.contains("data"))
            object["imagedata"] = std::move(child["data"]);
    } else if (name == "polygon" || name == "polyline") {
        object[name] = pointsIn(child.value("points", QString()));
    } else {
        object[name] = name == "ellipse" || name == "capsule" || name == "point" ? Json(true) : std::move(child);
    }
}

Json elementAsJson(QXmlStreamReader& xml, int depth)
{
    Json object = attributesOf(xml);
    const bool isTile = xml.name() == u"tile";
    const bool holdsText = xml.name() == u"text" || xml.name() == u"property";
    QString text;
    if (depth > limits::kJsonDepth)
        xml.raiseError();
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::EndElement) {
        if (xml.isCharacters() && holdsText) {
            text += xml.text();
        } else if (xml.isStartElement() && xml.name() == u"data") {
            Json cells = Json::object();
            object["compression"] = xml.attributes().value("compression").toString();
            readCells(xml, cells, xml.attributes().value("encoding").toString());
            object.update(cells);
        } else if (xml.isStartElement()) {
            const std::string name = xml.name().toString().toStdString();
            addChild(object, name, elementAsJson(xml, depth + 1), isTile);
        }
    }
    if (holdsText)
        object["text"] = text;
    return object;
}

/// As much as unpacks, up to one byte more than `size`.
QByteArray unpacked(QByteArray packed, const QString& compression, qsizetype size)
{
    if (compression.isEmpty())
        return packed;
    QByteArray plain(size + 1, Qt::Uninitialized);
    if (compression == u"zstd") {
        const std::size_t length = ZSTD_decompress(plain.data(), plain.size(), packed.constData(), packed.size());
        return plain.first(ZSTD_isError(length) ? 0 : static_cast<qsizetype>(length));
    }
    constexpr int zlibOrGzip = MAX_WBITS + 32;
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = packed.size();
    stream.next_out = reinterpret_cast<Bytef*>(plain.data());
    stream.avail_out = plain.size();
    if (inflateInit2(&stream, zlibOrGzip) == Z_OK)
        inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    return plain.first(static_cast<qsizetype>(stream.total_out));
}

int wholeIn(const Json& object, const char* key)
{
    return static_cast<int>(std::clamp(object.value(key, 0.0), -1e6, 1e6));
}

Result<Chunk> chunkOf(const Json& part, const Json& layer, bool isPlaced)
{
    Chunk chunk{{isPlaced ? wholeIn(part, "x") : 0, isPlaced ? wholeIn(part, "y") : 0, wholeIn(part, "width"),
                 wholeIn(part, "height")},
                {}};
    if (const Result<> size = checkMapSize(chunk.area.width(), chunk.area.height()); !size)
        return failure(size.error());
    const qsizetype count = qsizetype{chunk.area.width()} * chunk.area.height();
    if (const Json& data = part.at("data"); data.is_string()) {
        const QByteArray words = unpacked(QByteArray::fromBase64(QByteArray::fromStdString(data)),
                                          layer.value("compression", QString()), 4 * count);
        for (qsizetype at = 0; at + 4 <= words.size(); at += 4)
            chunk.cells.push_back(qFromLittleEndian<quint32>(words.constData() + at));
    } else {
        for (const Json& cell : data)
            chunk.cells.push_back(cellOf(cell));
    }
    if (std::ssize(chunk.cells) != count)
        return failure(Text::tr("its layer \"%1\" has %n tile(s), and should have %2. Save it again from Tiled.",
                                nullptr, static_cast<int>(chunk.cells.size())),
                       excerpt(layer.value("name", QString())), count);
    return chunk;
}

} // namespace

Result<Json> parse(const QString& text)
{
    const QString trimmed = text.trimmed();
    if (trimmed.isEmpty())
        return failure(Text::tr("it is empty. Save it again from the program that made it."));
    if (trimmed.startsWith('{'))
        return parseJson(text.toUtf8());
    if (!trimmed.startsWith('<'))
        return failure(Text::tr("it is neither XML nor JSON, so it is damaged, or is no file of Tiled's or LDtk's."));
    QXmlStreamReader xml(trimmed);
    Json root;
    try {
        root = xml.readNextStartElement() ? elementAsJson(xml, 0) : Json();
    } catch (const Json::exception&) {
        // An attribute has the name of a list of elements, or a value of the wrong type.
        xml.raiseError(Text::tr("an element is not as Tiled writes it"));
    }
    if (xml.hasError())
        return failure(Text::tr("line %1 is not valid XML (%2). Export it again."), xml.lineNumber(),
                       xml.errorString());
    return root;
}

quint32 cellOf(const Json& number)
{
    return static_cast<quint32>(std::clamp(number.get<double>(), 0.0, double{0xffff'ffff}));
}

QColor tintOf(const Json& layer)
{
    const QColor tint(layer.value("tintcolor", QString()));
    return tint.isValid() ? tint : Qt::white;
}

std::vector<Json> layersOf(const Json& map)
{
    std::vector<Json> layers;
    for (const Json& layer : map.contains("layers") ? map["layers"] : Json::array()) {
        if (!layer.contains("layers")) {
            layers.push_back(layer);
            continue;
        }
        for (Json& inner : layersOf(layer)) {
            for (const char* key : {"offsetx", "offsety"})
                inner[key] = inner.value(key, 0.0) + layer.value(key, 0.0);
            for (const char* key : {"opacity", "parallaxx", "parallaxy"})
                inner[key] = inner.value(key, 1.0) * layer.value(key, 1.0);
            for (const char* key : {"mode", "properties"}) {
                if (layer.contains(key) && !inner.contains(key))
                    inner[key] = layer[key];
            }
            const QColor own = tintOf(inner);
            const QColor outer = tintOf(layer);
            inner["tintcolor"] = QColor::fromRgbF(own.redF() * outer.redF(), own.greenF() * outer.greenF(),
                                                  own.blueF() * outer.blueF(), own.alphaF() * outer.alphaF())
                                     .name(QColor::HexArgb);
            inner["visible"] = inner.value("visible", true) && layer.value("visible", true);
            layers.push_back(std::move(inner));
        }
    }
    return layers;
}

Result<std::vector<Chunk>> chunksOf(const Json& layer)
{
    if (!layer.contains("chunks"))
        return chunkOf(layer, layer, false).map([](Chunk whole) { return std::vector{std::move(whole)}; });
    std::vector<Chunk> chunks;
    qint64 cells = 0;
    for (const Json& part : layer["chunks"]) {
        Result<Chunk> chunk = chunkOf(part, layer, true);
        if (!chunk)
            return failure(chunk.error());
        if ((cells += std::ssize(chunk->cells)) > limits::kLayerCells)
            return failure(checkMapSize(cells / core::kMaxMapSide, core::kMaxMapSide).error());
        chunks.push_back(std::move(*chunk));
    }
    return chunks;
}

QRect usedArea(const std::vector<Chunk>& chunks)
{
    QRect used;
    for (const auto& [area, cells] : chunks) {
        for (int at = 0; at < std::ssize(cells); ++at) {
            if (cells[at] != 0)
                used |= QRect(area.x() + at % area.width(), area.y() + at / area.width(), 1, 1);
        }
    }
    return used;
}

QString notAMap()
{
    return Text::tr("it is not a Tiled map with a tile layer. Choose the map's .tmx or .json file, not its tileset.");
}

} // namespace tsumiki::tiled
