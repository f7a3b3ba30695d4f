#include "importers/heights/Tiled.h"

#include "importers/heights/TiledFile.h"

namespace tsumiki {
namespace {

Result<Elevations> elevationsOfLayer(const Json& layer)
{
    return tiled::chunksOf(layer).and_then([&](const std::vector<tiled::Chunk>& chunks) {
        const QRect used = layer.contains("chunks") ? tiled::usedArea(chunks) : chunks.front().area;
        const QRect whole = used.isEmpty() ? QRect(0, 0, 1, 1) : used;
        return checkMapSize(whole.width(), whole.height()).map([&] {
            Elevations read{whole.width(), whole.height(),
                            std::vector<double>(qsizetype{whole.width()} * whole.height())};
            for (const auto& [area, cells] : chunks) {
                for (int at = 0; at < std::ssize(cells); ++at) {
                    const QPoint place
                        = area.topLeft() + QPoint(at % area.width(), at / area.width()) - whole.topLeft();
                    if (cells[at] != 0)
                        read.values[place.y() * whole.width() + place.x()] = cells[at] & tiled::kTileIdBits;
                }
            }
            return read;
        });
    });
}

/// The first that holds a tile, or else the first.
Result<Elevations> elevationsOfLayers(const std::vector<Json>& layers)
{
    if (layers.empty())
        return failure(tiled::notAMap());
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
        const auto nameOf = [&](std::size_t index) { return excerpt(layers[index].value("name", QString())); };
        QStringList others;
        for (std::size_t index = 0; index < layers.size(); ++index) {
            if (index != chosen)
                others << fill("\"%1\"", nameOf(index));
        }
        read->notes << fill(Text::tr("The layer \"%1\" was read, and these were passed over: %2"), nameOf(chosen),
                            others.mid(0, mostUnpacked).join(", "));
    }
    return read;
}

} // namespace

Result<Elevations> elevationsOfTiled(const Json& map)
{
    try {
        std::vector<Json> layers = tiled::layersOf(map);
        std::erase_if(layers, [](const Json& layer) { return layer.value("type", "") != "tilelayer"; });
        return elevationsOfLayers(layers);
    } catch (const Json::exception&) {
        return failure(tiled::notAMap());
    }
}

} // namespace tsumiki
