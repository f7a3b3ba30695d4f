#pragma once

#include "playtest/Footpaths.h"

namespace tsumiki::playtest {

/// The pushable things that a player can get to, and the things that conditions measure their distance from.
class BlockPuzzle {
public:
    /// Both outlast it.
    BlockPuzzle(const Rollout& rollout, const Footpaths& paths);

    bool isEmpty() const { return m_blocks.empty(); }
    /// Whether one of those things has no block on it.
    bool hasBarePlate() const;
    bool isSolved() const { return !m_plates.empty() && !hasBarePlate(); }
    /// Tells apart the places of its blocks.
    Digest layout() const;
    /// A copy of the rollout that has pushed a block onto every plate, opened a way to new ground, or won. What finding
    /// ways costs is added to `ticks`.
    std::optional<Rollout> solved(std::int64_t& ticks) const;

private:
    struct Plate {
        /// Places in `m_blocks` of those that it is measured from.
        std::vector<int> blocks;
        /// How many pushes a block needs to get onto it from each cell near by, if no other is in the way.
        std::map<std::pair<int, int>, int> pushes;
    };
    using Cells = std::vector<core::Cell>;

    void addPlate(const core::Vec3& place, int block);
    Cells cellsOfBlocks(const Rollout& rollout) const;
    int pushesLeft(const Cells& cells) const;
    bool opensGround(const Footpaths& paths, const Cells& cells) const;

    const Rollout& m_rollout;
    const Footpaths& m_paths;
    /// Their slots.
    std::vector<int> m_blocks;
    /// By row and column.
    std::map<std::pair<int, int>, Plate> m_plates;
};

} // namespace tsumiki::playtest
