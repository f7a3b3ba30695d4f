#pragma once

#include "core/base/Archive.h"
#include "core/terrain/Grid.h"

#include <memory>

namespace tsumiki::core {

inline constexpr int kMaxMaterials = 255;
inline constexpr int kMaxFloors = 8;
inline constexpr int kMaxTileLayers = 16;
inline constexpr int kLayerCount = 2 + 3 * kMaxFloors + kMaxTileLayers;

/// A cell of a tile layer is a tile's number, which is less than `kFlipAcross`, plus any of these. The tile is first
/// flipped about its diagonal.
inline constexpr int kFlipAcross = 8192;
inline constexpr int kFlipDown = 16384;
inline constexpr int kFlipDiagonal = 32768;
constexpr int tileIn(int cell)
{
    return cell % kFlipAcross;
}

/// Which of a map's grids.
struct Layer {
    enum Sort { Heights, Paint, Bottom, Top, FloorPaint, Tiles };

    Sort sort = Heights;
    /// Which floor or tile layer, from 0.
    int number = 0;

    /// From 0 to `kLayerCount`, in the order of a map's file.
    constexpr int index() const { return sort == Tiles ? kLayerCount - kMaxTileLayers + number : sort + 3 * number; }
    static Layer at(int index);

    bool holdsHeights() const { return sort == Heights || sort == Bottom || sort == Top; }
    bool holdsMaterials() const { return sort == Paint || sort == FloorPaint; }
    bool isOfFloor() const { return sort >= Bottom && sort <= FloorPaint; }
    bool operator==(const Layer&) const = default;
};

/// A map's grids, all of one size. One that is not there is 0 all over. Copies share each grid until it is edited.
class Layers {
public:
    Layers() : Layers(Grid()) {}
    explicit Layers(Grid heights) : m_grids{std::make_shared<Grid>(std::move(heights))} {}

    const Grid& heights() const { return *m_grids.front(); }
    CellRect bounds() const { return heights().bounds(); }
    /// Whether the heights are all that there is.
    bool isPlain() const { return m_grids.size() == 1; }
    /// Those that are there, in order.
    std::vector<Layer> present() const;
    /// Up to the last that has a top.
    int floorCount() const { return m_floorCount; }

    /// The highest top in `area`, of the heights or of a floor.
    int tallest(const CellRect& area) const;

    /// Null where it is not there.
    const Grid* find(Layer layer) const
    {
        return layer.index() < std::ssize(m_grids) ? m_grids[layer.index()].get() : nullptr;
    }
    int at(Layer layer, Cell cell) const
    {
        const Grid* grid = find(layer);
        return grid ? grid->at(cell) : 0;
    }
    Grid copy(Layer layer, const CellRect& area) const;
    Layers copy(const CellRect& area) const;

    /// Makes it if need be.
    Grid& edit(Layer layer);
    /// Not the heights.
    void remove(Layer layer);

    void writeTo(Writer& writer) const;
    /// Only what `writeTo` has written.
    void readFrom(Reader& reader);

    bool operator==(const Layers& other) const;

private:
    void recount();

    /// By index. The last is never null.
    std::vector<std::shared_ptr<Grid>> m_grids;
    int m_floorCount = 0;
};

} // namespace tsumiki::core
