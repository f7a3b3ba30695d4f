#include "editor/edits/LayerEdits.h"

#include "project/model/LayerCheck.h"

namespace tsumiki {

core::Layer addTileLayer(Document& document, const QString& mapName)
{
    Map map = *document.map(mapName);
    const auto number = static_cast<int>(map.tiles().size());
    TileLayer added{fill(Text::tr("Tiles %1"), number + 1),
                    number > 0 ? map.tiles().back().tilesets : std::vector<Tileset>()};
    map.editTiles().push_back(std::move(added));
    document.putMap(mapName, std::move(map), Text::tr("Add a tile layer"));
    return {core::Layer::Tiles, number};
}

void removeLayer(Document& document, const MapLayer& grid)
{
    using enum core::Layer::Sort;
    Map map = *document.map(grid.map);
    core::Layers& layers = map.editLayers();
    if (grid.layer.sort == Tiles) {
        map.editTiles().erase(map.editTiles().begin() + grid.layer.number);
        for (int number = grid.layer.number; number < std::ssize(map.tiles()); ++number)
            layers.edit({Tiles, number}) = layers.copy({Tiles, number + 1}, layers.bounds());
        layers.remove({Tiles, static_cast<int>(map.tiles().size())});
    } else {
        for (const core::Layer::Sort sort :
             grid.layer.isOfFloor() ? std::vector{Bottom, Top, FloorPaint} : std::vector{Paint})
            layers.remove({sort, grid.layer.number});
    }
    document.putMap(grid.map, std::move(map), Text::tr("Delete the layer"));
}

void editTileLayer(Document& document, const MapLayer& grid, const std::function<void(TileLayer&)>& edit,
                   const QString& undoText, int gesture)
{
    Map map = *document.map(grid.map);
    edit(map.editTiles().at(grid.layer.number));
    document.putMap(grid.map, std::move(map), undoText, gesture);
}

Result<int> useTileset(const Project& project, Map& map, core::Layer layer, const QString& sprite)
{
    const std::vector<Tileset>& tilesets = map.tiles().at(layer.number).tilesets;
    for (const Tileset& tileset : tilesets) {
        // One that has grown into the next one's numbers is listed again, with room for all of its frames.
        const auto last = [&] { return tileset.first + std::max(frameCountOf(project, sprite), 1) - 1; };
        if (tileset.sprite == sprite && map.tiles()[layer.number].tilesetOf(last()) == &tileset)
            return tileset.first;
    }
    // Numbers that are on the map stay taken, even where their frames have gone.
    const core::Grid cells = map.layers().copy(layer, map.layers().bounds());
    int first = 1;
    for (const int cell : cells.values())
        first = std::max(first, core::tileIn(cell) + 1);
    for (const Tileset& tileset : tilesets)
        first = std::max(first, tileset.first + std::max(frameCountOf(project, tileset.sprite), 1));
    if (first + frameCountOf(project, sprite) > core::kFlipAcross)
        return failure(
            Text::tr("a tile layer's tilesets can have %1 tiles in all. Add another layer, or use a smaller tileset."),
            core::kFlipAcross - 1);
    map.editTiles().at(layer.number).tilesets.push_back({sprite, first});
    return first;
}

Result<int> useTileset(Document& document, const MapLayer& grid, const QString& sprite)
{
    Map map = *document.map(grid.map);
    return useTileset(document.project(), map, grid.layer, sprite).map([&](int first) {
        document.putMap(grid.map, std::move(map), Text::tr("Add a tileset"));
        return first;
    });
}

Result<int> addMaterials(Document& document, const std::vector<Material>& materials)
{
    const std::size_t count = document.project().settings.materials.size();
    if (count + materials.size() > core::kMaxMaterials)
        return failure(Text::tr("it has %1 materials, and the limit is %2. Remove some."), count + materials.size(),
                       core::kMaxMaterials);
    document.editSettings(
        [&](Settings& settings) {
            settings.materials.insert(settings.materials.end(), materials.begin(), materials.end());
        },
        Text::tr("Add a material"));
    return static_cast<int>(count) + 1;
}

void removeMaterial(Document& document, int number)
{
    const auto remove = [number](Project& project) {
        project.settings.materials.erase(project.settings.materials.begin() + number - 1);
        for (auto& [name, map] : project.maps) {
            for (const core::Layer layer : map.layers().present()) {
                if (!layer.holdsMaterials() || map.layers().find(layer)->tallest(map.layers().bounds()) < number)
                    continue;
                core::Grid& paint = map.editLayers().edit(layer);
                core::forEachCell(paint.bounds(), [&](core::Cell cell) {
                    if (paint.at(cell) >= number)
                        paint.set(cell, paint.at(cell) == number ? 0 : paint.at(cell) - 1);
                });
            }
        }
    };
    document.editProject(remove, Text::tr("Delete the material"));
}

} // namespace tsumiki
