#pragma once

#include "Blueprint.h"

namespace tsumiki::core {

/// The terrain that a match is on: a map's heights, and what has been done to them. Copies share the heights until one
/// of them changes a cell, and only what has changed is written.
class Ground {
public:
    /// With no map.
    Ground();
    explicit Ground(std::shared_ptr<const Map> map);

    const Map& map() const { return *m_map; }
    const Heightmap& heights() const { return m_own ? *m_own : m_map->heights; }
    /// What falls off the map is left out.
    void paste(Cell corner, const Heightmap& patch);

    /// The cells that have changed since the last call, for whoever draws them. They are no part of the match.
    CellRect takeUnseenCells() { return std::exchange(m_unseen, {}); }
    /// Takes the place of the ground that was being drawn, so that only what differs from that is unseen.
    void succeed(const Ground& drawn);

    void writeTo(Writer& writer) const;
    /// Into one that is as its map is.
    void readFrom(Reader& reader);

private:
    int plotsAcross() const;
    CellRect cellsOfPlot(int plot) const;

    std::shared_ptr<const Map> m_map;
    std::shared_ptr<Heightmap> m_own;
    /// The squares of cells that may differ from the map's, by their numbers in order.
    std::vector<int> m_changedPlots;
    CellRect m_unseen;
};

} // namespace tsumiki::core
