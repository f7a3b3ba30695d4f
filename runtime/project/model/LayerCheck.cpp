#include "project/model/LayerCheck.h"

#include "common/SizeLimits.h"
#include "project/model/Sprite.h"

namespace tsumiki {

LayerValues::LayerValues(const Project& project, const Map& map, core::Layer layer) : m_layer(layer), m_isHad(1, true)
{
    if (layer.holdsHeights())
        m_isHad.assign(core::kMaxHeight + 1, true);
    else if (layer.holdsMaterials())
        m_isHad.assign(project.settings.materials.size() + 1, true);
    if (layer.sort != core::Layer::Tiles || layer.number >= std::ssize(map.tiles()))
        return;
    const TileLayer& tiles = map.tiles()[layer.number];
    for (const Tileset& tileset : tiles.tilesets) {
        const int end = std::min(tileset.first + frameCountOf(project, tileset.sprite), core::kFlipAcross);
        m_isHad.resize(std::max<std::size_t>(m_isHad.size(), end));
        for (int tile = tileset.first; tile < end && tiles.tilesetOf(tile) == &tileset; ++tile)
            m_isHad[tile] = true;
    }
}

bool LayerValues::has(int value) const
{
    const int plain
        = m_layer.sort == core::Layer::Tiles && value <= greatestValueOf(m_layer) ? core::tileIn(value) : value;
    return plain >= 0 && plain <= greatest() && m_isHad[plain];
}

Result<> LayerValues::check(const core::Grid& grid, core::Cell corner) const
{
    const auto values = grid.values();
    const auto wrong = std::find_if_not(values.begin(), values.end(), [this](int value) { return has(value); });
    if (wrong == values.end())
        return {};
    const qint64 at = wrong - values.begin();
    return failure(inFile(pathOf(m_layer))(badValue(m_layer, corner.row + at / grid.width() + 1,
                                                    corner.column + at % grid.width() + 1, QString::number(*wrong))));
}

Result<> checkLayerCells(const Map& map)
{
    const std::vector<core::Layer> layers = map.layers().present();
    if (const qint64 cells = std::ssize(layers) * std::ssize(map.heights().values()); cells > limits::kLayerCells)
        return failure(
            Text::tr("its %1 layers come to %2 cells, and the limit is %3. Make the map smaller, or remove a layer."),
            layers.size(), cells, limits::kLayerCells);
    return {};
}

Result<> checkLayers(const Project& project, const Map& map)
{
    if (Result<> fits = checkLayerCells(map); !fits)
        return fits;
    for (const core::Layer layer : map.layers().present()) {
        if (Result<> checked
            = layer.holdsHeights() ? Result<>() : LayerValues(project, map, layer).check(*map.layers().find(layer));
            !checked)
            return checked;
    }
    return {};
}

int frameCountOf(const Project& project, const QString& sprite)
{
    const auto file = project.files.find(spritePath(sprite));
    return file == project.files.end() ? 0
                                       : static_cast<int>(readSprite(file->second).value_or(Sprite()).frames.size());
}

} // namespace tsumiki
