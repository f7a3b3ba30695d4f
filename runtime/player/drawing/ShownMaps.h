#pragma once

#include "player/drawing/Chunks.h"

namespace tsumiki::player {

/// Where a map is shown, counted from the first cell of the present one.
struct MapPlace {
    int column = 0;
    int row = 0;
    int width = 0;
    int depth = 0;
    /// Its number among the maps that were shown before, if it keeps its cells. Otherwise -1, and it is flat.
    int was = -1;
    TSUMIKI_FIELDS(MapPlace, column, row, width, depth, was)

    core::CellRect cells() const { return {column, row, width, depth}; }
};

/// The present map, which is number 0, and those that are seen beyond its edges. Each is meshed in places of its own.
class ShownMaps {
public:
    ShownMaps() { show({{}}); }

    /// No two of `places` were the same map.
    void show(const std::vector<MapPlace>& places);
    int count() const { return static_cast<int>(m_maps.size()); }
    const core::Layers& layers(int map) const { return m_maps.at(map).chunks.layers(); }
    /// From the middle of the present map to the middle of that one.
    Point shiftTo(int map) const;

    // As those of `Chunks`. Lenses and views are in the present map's places.
    void setFacePictures(int map, core::FacePictures facePictures);
    void setCutaway(const Cutaway& cutaway);
    void setView(const Lens& lens, const TerrainView& view);
    void paste(int map, core::Layer layer, core::Cell corner, const core::Grid& patch);
    std::vector<ChunkUse> plan(int map, const Lens& lens, double pixelsHigh, std::vector<Lens> lamps) const;
    core::TerrainMeshes mesh(int map, int chunk, int variant) const;

private:
    struct Shown {
        core::CellRect cells;
        Chunks chunks;
        /// Those along which its edge may be carried on without meeting another map.
        core::Sides freeSides = {};
    };

    Lens lensOn(int map, Lens lens) const;
    void findFreeSides();
    /// Tells each map what lies against it.
    void joinSeams();

    std::vector<Shown> m_maps;
    Cutaway m_cutaway;
    bool m_areSeamsStale = false;
};

} // namespace tsumiki::player
