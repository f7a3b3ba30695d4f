#include "editor/edits/RegionLayers.h"

#include "editor/edits/LayerEdits.h"

namespace tsumiki {
namespace {

using core::Layer;

core::CellRect areaOfPiece(const Map& piece, core::Cell corner)
{
    return {corner.column, corner.row, piece.heights().width(), piece.heights().depth()};
}

/// Which of the map's tile layers takes the piece's: that of the same name, else that in the same place, else a new
/// one.
Result<int> tileLayerFor(Map& map, const Map& piece, int number, const std::map<int, core::Grid>& taken)
{
    const TileLayer& wanted = piece.tiles()[number];
    const auto count = static_cast<int>(map.tiles().size());
    const auto suits
        = [&](int at) { return at < count && !taken.contains(at) && map.tiles()[at].above == wanted.above; };
    if (suits(number) && map.tiles()[number].name == wanted.name)
        return number;
    for (int at = 0; at < count; ++at) {
        if (suits(at) && map.tiles()[at].name == wanted.name)
            return at;
    }
    for (int at = number; at < count; ++at) {
        if (suits(at))
            return at;
    }
    if (count == core::kMaxTileLayers)
        return failure(Text::tr("it needs another tile layer, and the map has all %1 already. Delete one."), count);
    map.editTiles().push_back({.name = wanted.name, .above = wanted.above});
    return count;
}

/// `cells`, which are of the tile layer `from`, in the numbers of the map's layer `to`.
Result<core::Grid> renumberedTiles(const Project& project, Map& map, core::Grid cells, const TileLayer& from, int to)
{
    std::map<const Tileset*, int> shifts;
    for (const Tileset& tileset : from.tilesets) {
        if (!project.files.contains(spritePath(tileset.sprite)))
            return failure(Text::tr("it needs the tileset \"%1\", which the project does not have. Import it again."),
                           tileset.sprite);
        const Result<int> first = useTileset(project, map, {Layer::Tiles, to}, tileset.sprite);
        if (!first)
            return failure(first.error());
        shifts[&tileset] = *first - tileset.first;
    }
    core::forEachCell(cells.bounds(), [&](core::Cell cell) {
        const int tile = core::tileIn(cells.at(cell));
        const Tileset* tileset = from.tilesetOf(tile);
        const bool isKnown = tileset && tile + shifts[tileset] < core::kFlipAcross;
        cells.set(cell, isKnown ? cells.at(cell) + shifts[tileset] : 0);
    });
    return cells;
}

/// The piece's tiles, by the numbers of the map's layers that they go to.
Result<std::map<int, core::Grid>> tilesFor(const Project& project, Map& map, const Map& piece)
{
    std::map<int, core::Grid> tiles;
    for (int number = 0; number < std::ssize(piece.tiles()); ++number) {
        const core::Grid* cells = piece.layers().find({Layer::Tiles, number});
        if (!cells || cells->isBlank())
            continue;
        const Result<> done = tileLayerFor(map, piece, number, tiles).and_then([&](int to) {
            return renumberedTiles(project, map, *cells, piece.tiles()[number], to).map([&](core::Grid renumbered) {
                tiles[to] = std::move(renumbered);
            });
        });
        if (!done)
            return failure(done.error());
    }
    return tiles;
}

void replaceLayers(core::Layers& layers, const core::Layers& piece, const core::CellRect& area)
{
    for (int index = 0; index < core::kLayerCount; ++index) {
        const Layer layer = Layer::at(index);
        if (!layers.find(layer) && !piece.find(layer))
            continue;
        // One that would not change goes on being shared with the undo step.
        if (const core::Grid cells = piece.copy(layer, piece.bounds()); cells != layers.copy(layer, area))
            layers.edit(layer).paste(area.corner(), cells);
    }
}

bool hasFloorAt(const core::Layers& layers, int floor, core::Cell cell)
{
    return layers.at({Layer::Top, floor}, cell) > layers.at({Layer::Bottom, floor}, cell);
}

/// Lays a stamp over a map's layers, leaving what the stamp has empty.
class LayerStamper {
public:
    LayerStamper(core::Layers& layers, const core::Layers& stamp, core::Cell corner, int lift)
        : m_layers(layers), m_stamp(stamp), m_corner(corner), m_lift(lift)
    {
    }

    void stampGround(int ground)
    {
        const auto isBuilt = [&](core::Cell cell) {
            return m_stamp.heights().at(cell) != ground || m_stamp.at({Layer::Paint}, cell) != 0;
        };
        core::forEachCell(m_stamp.bounds(), [&](core::Cell cell) {
            if (isBuilt(cell)) {
                copyCell({Layer::Heights}, {Layer::Heights}, cell);
                copyCell({Layer::Paint}, {Layer::Paint}, cell);
            }
        });
    }

    /// Onto the first floor that is free there, or that has just this already.
    Result<> stampFloor(int floor)
    {
        std::vector<core::Cell> cells;
        core::forEachCell(m_stamp.bounds(), [&](core::Cell cell) {
            if (hasFloorAt(m_stamp, floor, cell))
                cells.push_back(cell);
        });
        for (int to = 0; to < core::kMaxFloors; ++to) {
            const auto isFree = [&](core::Cell cell) {
                const auto isSame = [&](Layer::Sort sort) {
                    return m_layers.at({sort, to}, cell + m_corner) == valueAt({sort, floor}, cell);
                };
                return !hasFloorAt(m_layers, to, cell + m_corner) || (isSame(Layer::Bottom) && isSame(Layer::Top));
            };
            if (!std::ranges::all_of(cells, isFree))
                continue;
            for (const core::Cell cell : cells) {
                for (const Layer::Sort sort : {Layer::Bottom, Layer::Top, Layer::FloorPaint})
                    copyCell({sort, floor}, {sort, to}, cell);
            }
            return {};
        }
        return failure(Text::tr("all %1 floors are in use there. Rub one out first."), core::kMaxFloors);
    }

    void stampTiles(Layer layer)
    {
        core::forEachCell(m_stamp.bounds(), [&](core::Cell cell) {
            if (m_stamp.at(layer, cell) != 0)
                copyCell(layer, layer, cell);
        });
    }

private:
    int valueAt(Layer layer, core::Cell cell) const
    {
        const int value = m_stamp.at(layer, cell);
        return layer.holdsHeights() ? std::clamp(value + m_lift, 0, core::kMaxHeight) : value;
    }

    void copyCell(Layer from, Layer to, core::Cell cell)
    {
        if (const int value = valueAt(from, cell); value != m_layers.at(to, cell + m_corner))
            m_layers.edit(to).set(cell + m_corner, value);
    }

    core::Layers& m_layers;
    const core::Layers& m_stamp;
    core::Cell m_corner;
    int m_lift;
};

} // namespace

Result<> placeLayers(const Project& project, Map& map, const Map& piece, int ground, const Placing& placing)
{
    Result<std::map<int, core::Grid>> tiles = tilesFor(project, map, piece);
    if (!tiles)
        return failure(tiles.error());
    core::Layers layers = piece.layers();
    for (int number = 0; number < core::kMaxTileLayers; ++number)
        layers.remove({Layer::Tiles, number});
    for (auto& [number, cells] : *tiles)
        layers.edit({Layer::Tiles, number}) = std::move(cells);
    if (!placing.ground) {
        replaceLayers(map.editLayers(), layers, areaOfPiece(piece, placing.corner));
        return {};
    }

    LayerStamper stamper(map.editLayers(), layers, placing.corner, *placing.ground - ground);
    stamper.stampGround(ground);
    for (const auto& each : *tiles)
        stamper.stampTiles({Layer::Tiles, each.first});
    Result<> stamped;
    for (int floor = 0; stamped && floor < layers.floorCount(); ++floor)
        stamped = stamper.stampFloor(floor);
    return stamped;
}

} // namespace tsumiki
