#pragma once

#include "playtest/Move.h"
#include "playtest/Rollout.h"

namespace tsumiki::playtest {

/// The ways from where a rollout stands to every cell of its map that it can walk, hop or leap straight to. They go
/// round doors and what hurts where they can. It is a guess, which only making the moves puts to the test.
class Footpaths {
public:
    /// The cost of walking one cell.
    static constexpr int kCellCost = 10;

    /// The middle of a cell, at a level that can be stood on.
    struct Stand {
        core::Cell cell;
        core::Vec3 feet;
        int ceiling = core::kEndless;
        /// As a `Span`'s.
        core::Cell rise = {};
        int material = 0;
        /// What entering it costs, beyond the distance.
        int toll = 0;
        int cost = core::kEndless;
        int parent = -1;
        Move::Sort arrival = Move::Sort::Walk;

        /// Whether the only way there is down a drop that is too high to jump back up.
        bool isPastDrop() const;
    };

    /// It enters none of `shut`, and looks no further than `mostCost`.
    explicit Footpaths(const Rollout& rollout, std::vector<core::Cell> shut = {}, int mostCost = core::kEndless);

    /// These give the cheapest of those that are reached, or null.
    const Stand* at(const core::Vec3& feet) const;
    /// With a clear line to the entity in `slot`, and no more than `gap` from it. `world` is the rollout's.
    const Stand* beside(const core::World& world, int slot, int gap) const;
    template<typename Test> const Stand* nearest(Test isWanted) const
    {
        for (const int index : m_reached) {
            if (isWanted(m_stands[index]))
                return &m_stands[index];
        }
        return nullptr;
    }
    /// For each stretch of an edge that leads to another map: the first cell past it along the edge, and the cheapest.
    std::vector<std::pair<core::Cell, const Stand*>> crossings() const;
    /// Straight stretches of a few cells.
    Moves movesTo(const Stand& end) const;

    core::Cell cellOf(const core::Vec3& place) const;
    /// What making it has cost, in ticks that would take as long.
    int effort() const { return 5 + static_cast<int>(m_reached.size()) / 6; }

private:
    class Builder;

    int indexOf(core::Cell cell) const { return (cell.row - m_area.row) * m_area.width + cell.column - m_area.column; }
    /// Of those that have been looked at.
    std::span<const Stand> standsIn(core::Cell cell) const;

    /// The map, and one more cell on every side.
    core::CellRect m_area;
    core::Vec3 m_corner;
    core::Hull m_hull;
    int m_player;
    /// The first is where the rollout is. Those of one cell lie together.
    std::vector<Stand> m_stands;
    /// For each cell, the place of its first stand and how many it has, once it has been looked at.
    std::vector<std::pair<int, int>> m_ranges;
    /// The cheapest first.
    std::vector<int> m_reached;
};

} // namespace tsumiki::playtest
