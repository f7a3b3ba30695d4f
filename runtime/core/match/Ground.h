#pragma once

#include "core/base/Hasher.h"
#include "core/match/Blueprint.h"

namespace tsumiki::core {

/// The terrain that a match is on: a map's layers, and what has been done to them. Copies share each layer until one
/// of them changes a cell of it, and only what has changed is written.
class Ground {
public:
    /// Some cells of one layer.
    struct Part {
        Layer layer;
        CellRect cells;
    };

    /// With no map.
    Ground() : Ground(std::make_shared<const Map>(), {}) {}
    Ground(std::shared_ptr<const Map> map, std::vector<Substance> substances);

    const Map& map() const { return *m_map; }
    const std::shared_ptr<const Map>& sharedMap() const { return m_map; }
    const Land& land() const { return m_land; }
    const Heightmap& heights() const { return m_land.heights(); }
    /// What falls off the map is left out.
    void paste(Layer layer, Cell corner, const Grid& patch);

    /// One of the parts that have changed since they were last taken, for whoever draws them. They are no part of the
    /// match.
    std::optional<Part> takeUnseen();
    /// Takes the place of the ground that was being drawn, so that only what differs from that is unseen.
    void succeed(const Ground& drawn);

    /// Every cell that the rules go by, changed or not. Tiles are not among them.
    void addCellsTo(Hasher& hasher) const;
    void writeTo(Writer& writer) const;
    /// Into one that is as its map is.
    void readFrom(Reader& reader);

private:
    int plotsAcross() const;
    int plotsALayer() const;
    Part partOfPlot(int plot) const;
    Grid copyOf(const Part& part) const { return m_land.layers().copy(part.layer, part.cells); }
    void markUnseen(const Part& part);
    void markAllUnseen();

    std::shared_ptr<const Map> m_map;
    Land m_land;
    /// The squares of cells that may differ from the map's, by their numbers in order, layer after layer.
    std::vector<int> m_changedPlots;
    /// One for a layer at most.
    std::vector<Part> m_unseen;
};

} // namespace tsumiki::core
