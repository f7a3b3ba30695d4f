#include "player/drawing/ShownMaps.h"

#include <algorithm>
#include <utility>

namespace tsumiki::player {

void ShownMaps::show(const std::vector<MapPlace>& places)
{
    std::vector<Shown> before = std::exchange(m_maps, {});
    for (const MapPlace& place : places) {
        Shown& shown = m_maps.emplace_back(Shown{place.cells(), Chunks()});
        if (place.was >= 0) {
            shown.chunks = std::move(before.at(place.was).chunks);
        } else {
            shown.chunks.reset(place.width, place.depth);
            shown.chunks.setCutaway(m_cutaway);
        }
    }
    findFreeSides();
    m_areSeamsStale = true;
}

Point ShownMaps::shiftTo(int map) const
{
    const core::CellRect& present = m_maps.front().cells;
    const core::CellRect& cells = m_maps.at(map).cells;
    return {cells.column + (cells.width - present.width) / 2.0, 0, cells.row + (cells.depth - present.depth) / 2.0};
}

void ShownMaps::setFacePictures(int map, core::FacePictures facePictures)
{
    m_maps.at(map).chunks.setFacePictures(std::move(facePictures));
    m_areSeamsStale = true;
}

void ShownMaps::setCutaway(const Cutaway& cutaway)
{
    m_cutaway = cutaway;
    for (Shown& shown : m_maps)
        shown.chunks.setCutaway(cutaway);
    m_areSeamsStale = true;
}

void ShownMaps::setView(const Lens& lens, const TerrainView& view)
{
    if (std::exchange(m_areSeamsStale, false))
        joinSeams();
    for (int map = 0; map < count(); ++map) {
        const Point shift = shiftTo(map);
        std::vector<Watched> watched = view.watched;
        for (Watched& each : watched)
            each.feet = {each.feet[0] - shift[0], each.feet[1], each.feet[2] - shift[2]};
        m_maps[map].chunks.setCarriedSides(view.carriesEdge ? m_maps[map].freeSides : core::Sides());
        m_maps[map].chunks.setView(lensOn(map, lens), watched);
    }
}

void ShownMaps::paste(int map, core::Layer layer, core::Cell corner, const core::Grid& patch)
{
    m_maps.at(map).chunks.paste(layer, corner, patch);
    m_areSeamsStale = true;
}

std::vector<ChunkUse> ShownMaps::plan(int map, const Lens& lens, double pixelsHigh, std::vector<Lens> lamps) const
{
    for (Lens& lamp : lamps)
        lamp = lensOn(map, lamp);
    return m_maps.at(map).chunks.plan(lensOn(map, lens), pixelsHigh, lamps);
}

core::TerrainMeshes ShownMaps::mesh(int map, int chunk, int variant) const
{
    return m_maps.at(map).chunks.mesh(chunk, variant);
}

Lens ShownMaps::lensOn(int map, Lens lens) const
{
    const Point shift = shiftTo(map);
    lens.eye = {lens.eye[0] - shift[0], lens.eye[1], lens.eye[2] - shift[2]};
    return lens;
}

void ShownMaps::findFreeSides()
{
    using enum core::Side;
    std::vector<core::CellRect> covered(m_maps.size());
    std::transform(m_maps.begin(), m_maps.end(), covered.begin(), [](const Shown& shown) { return shown.cells; });
    // Side by side rather than map by map, so that it does not matter which map is the present one.
    for (const core::Side side : {East, West, North, South}) {
        for (std::size_t map = 0; map < m_maps.size(); ++map) {
            const core::CellRect& own = covered[map];
            const core::CellRect beyond
                = core::cellsBeside(own, side, 0,
                                    core::runsAlongX(side) ? core::CellRect{0, 0, own.width, core::kEdgeReach}
                                                           : core::CellRect{0, 0, core::kEdgeReach, own.depth});
            if (std::any_of(covered.begin(), covered.end(),
                            [&](const core::CellRect& other) { return !other.intersected(beyond).isEmpty(); }))
                continue;
            covered[map] = own.united(beyond);
            m_maps[map].freeSides.set(static_cast<std::size_t>(side));
        }
    }
}

void ShownMaps::joinSeams()
{
    for (Shown& shown : m_maps) {
        std::vector<core::LandBeside> beside;
        for (const Shown& other : m_maps) {
            const core::CellRect strip = other.cells.intersected(shown.cells.grown(core::kMeshReach));
            if (&other == &shown || strip.isEmpty())
                continue;
            const core::Cell corner = strip.corner() - other.cells.corner();
            const core::Land& land = other.chunks.land();
            beside.push_back({strip.corner() - shown.cells.corner(),
                              core::Land(land.layers().copy({corner.column, corner.row, strip.width, strip.depth}),
                                         land.substances())});
        }
        // The maps come in another order after each crossing, which is no reason to mesh them again.
        std::sort(beside.begin(), beside.end(), [](const core::LandBeside& a, const core::LandBeside& b) {
            return std::pair(a.corner.row, a.corner.column) < std::pair(b.corner.row, b.corner.column);
        });
        shown.chunks.setLandBeside(std::move(beside));
    }
}

} // namespace tsumiki::player
