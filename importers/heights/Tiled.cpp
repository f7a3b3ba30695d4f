#include "Tiled.h"

#include "Schema.h"

#include <QXmlStreamReader>
#include <QtEndian>

#include <zlib.h>

namespace tsumiki {

namespace {

/// The top four bits flip and turn a tile.
constexpr quint32 kTileIdBits = 0x0fff'ffff;

tl::unexpected<QString> noTileLayer()
{
    return failure(
        Text::tr("it is not a Tiled map with a tile layer. Choose the map's .tmx or .json file, not its tileset."));
}

tl::unexpected<QString> infiniteMap()
{
    return failure(
        Text::tr("it is an infinite Tiled map. Turn off Infinite in Tiled's map properties, and save it again."));
}

/// As much as unpacks, up to one byte more than `size`.
QByteArray inflated(QByteArray packed, qsizetype size)
{
    constexpr int zlibOrGzip = MAX_WBITS + 32;
    QByteArray plain(size + 1, Qt::Uninitialized);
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

struct TileLayer {
    QString name;
    int width = 0;
    int height = 0;
    std::vector<quint32> ids = {};
    QByteArray base64 = {};
    QString compression = {};
};

Result<Elevations> elevationsOfLayer(TileLayer layer)
{
    if (const Result<> size = checkMapSize(layer.width, layer.height); !size)
        return failure(size.error());
    if (layer.compression == "zstd")
        return failure(Text::tr(
            "its layers are packed with Zstandard. In Tiled's map properties, choose CSV or zlib, and save it again."));
    const qsizetype count = qsizetype{layer.width} * layer.height;
    const QByteArray packed = QByteArray::fromBase64(layer.base64);
    const QByteArray words = layer.compression.isEmpty() ? packed : inflated(packed, 4 * count);
    for (qsizetype at = 0; at + 4 <= words.size(); at += 4)
        layer.ids.push_back(qFromLittleEndian<quint32>(words.constData() + at));
    if (std::ssize(layer.ids) != count)
        return failure(Text::tr("its layer \"%1\" has %n tile(s), and should have %2. Save it again from Tiled.",
                                nullptr, static_cast<int>(layer.ids.size())),
                       excerpt(layer.name), count);
    Elevations elevations{layer.width, layer.height, {}};
    for (const quint32 id : layer.ids)
        elevations.values.push_back(id & kTileIdBits);
    return elevations;
}

/// The first that holds a tile, or else the first.
Result<Elevations> elevationsOfLayers(std::vector<TileLayer> layers)
{
    if (layers.empty())
        return noTileLayer();
    const auto holdsTile
        = [](const Elevations& read) { return *std::max_element(read.values.begin(), read.values.end()) > 0; };
    // An empty layer can pack into a few bytes, so only as many are unpacked as a real map might have.
    constexpr std::size_t mostUnpacked = 32;
    std::size_t chosen = 0;
    Result<Elevations> read = elevationsOfLayer(layers[0]);
    for (std::size_t next = 1; read && !holdsTile(*read) && next < std::min(layers.size(), mostUnpacked); ++next) {
        if (Result<Elevations> other = elevationsOfLayer(layers[next]); !other || holdsTile(*other)) {
            read = std::move(other);
            chosen = next;
        }
    }
    if (read && layers.size() > 1) {
        QStringList others;
        for (std::size_t index = 0; index < layers.size(); ++index) {
            if (index != chosen)
                others << fill("\"%1\"", excerpt(layers[index].name));
        }
        read->notes << fill(Text::tr("The layer \"%1\" was read, and these were passed over: %2"),
                            excerpt(layers[chosen].name), others.mid(0, mostUnpacked).join(", "));
    }
    return read;
}

Result<TileLayer> layerFrom(const Json& layer)
{
    using namespace schema;
    if (layer.contains("chunks"))
        return infiniteMap();
    const bool isText = layer.contains("data") && layer["data"].is_string();
    const Check side = integer(0, std::numeric_limits<int>::max());
    const Check check
        = object({{"name", text()},
                  {"width", side, kRequired},
                  {"height", side, kRequired},
                  {"compression", text()},
                  {"data", isText ? text() : list(integer(0, std::numeric_limits<quint32>::max())), kRequired}});
    return check(layer, "layers").map([&] {
        const Json& data = layer["data"];
        return TileLayer{layer.value("name", QString()),
                         layer["width"],
                         layer["height"],
                         isText ? std::vector<quint32>() : data.get<std::vector<quint32>>(),
                         isText ? QByteArray::fromStdString(data) : QByteArray(),
                         layer.value("compression", QString())};
    });
}

/// Those of groups too, in the file's order.
Result<> addTileLayers(std::vector<TileLayer>& layers, const Json& group)
{
    Result<> added;
    const bool isGroup = group.contains("layers") && group["layers"].is_array();
    for (std::size_t index = 0; added && isGroup && index < group["layers"].size(); ++index) {
        const Json& layer = group["layers"][index];
        added = layer.contains("type") && layer["type"] == "tilelayer"
            ? layerFrom(layer).map([&](TileLayer read) { layers.push_back(std::move(read)); })
            : addTileLayers(layers, layer);
    }
    return added;
}

} // namespace

Result<Elevations> readTiledXml(const QString& text)
{
    QXmlStreamReader xml(text);
    std::vector<TileLayer> layers;
    TileLayer* layer = nullptr;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::EndElement && xml.name() == u"layer")
            layer = nullptr;
        if (!xml.isStartElement())
            continue;
        const QXmlStreamAttributes attributes = xml.attributes();
        if (xml.name() == u"map" && attributes.value("infinite") == u"1")
            return infiniteMap();
        if (xml.name() == u"layer") {
            layer
                = &layers.emplace_back(TileLayer{attributes.value("name").toString(), attributes.value("width").toInt(),
                                                 attributes.value("height").toInt()});
        } else if (layer && xml.name() == u"tile") {
            layer->ids.push_back(attributes.value("gid").toUInt());
        } else if (layer && xml.name() == u"data" && attributes.value("encoding") == u"base64") {
            layer->compression = attributes.value("compression").toString();
            layer->base64 = xml.readElementText().toLatin1();
        } else if (layer && xml.name() == u"data" && attributes.value("encoding") == u"csv") {
            // What is not a number is left out, which the count of tiles then shows.
            bool isNumber = false;
            for (const QStringView cell : qTokenize(xml.readElementText(), u',')) {
                if (const quint32 id = cell.toUInt(&isNumber); isNumber)
                    layer->ids.push_back(id);
            }
        }
    }
    if (xml.hasError())
        return failure(Text::tr("line %1 is not valid XML (%2). Export it again."), xml.lineNumber(),
                       xml.errorString());
    return elevationsOfLayers(std::move(layers));
}

Result<Elevations> readTiledJson(const Json& map)
{
    std::vector<TileLayer> layers;
    return addTileLayers(layers, map).and_then([&] { return elevationsOfLayers(std::move(layers)); });
}

} // namespace tsumiki
