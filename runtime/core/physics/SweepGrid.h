#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace tsumiki::core {

/// The ground that one entity covered in the last move.
struct Sweep {
    int slot;
    int minX;
    int maxX;
    int minZ;
    int maxZ;

    Sweep grown(int by) const { return {slot, minX - by, maxX + by, minZ - by, maxZ + by}; }
    bool overlaps(const Sweep& other) const
    {
        return minX < other.maxX && other.minX < maxX && minZ < other.maxZ && other.minZ < maxZ;
    }
};

/// Sweeps sorted into the cells of an endless grid, which are hashed into buckets so that empty space costs nothing.
class SweepGrid {
public:
    /// `sweeps` must outlive it. A cell's side is 2 to the power of `cellBits`.
    SweepGrid(std::span<const Sweep> sweeps, int cellBits);

    /// Visits each sweep that overlaps `probe`, once.
    template<typename Visitor> void forEachOverlapping(const Sweep& probe, Visitor visit) const
    {
        const Cells cells = cellsOf(probe);
        const bool isHuge = cells.count() > static_cast<std::int64_t>(m_sweeps.size());
        for (const Sweep& sweep : isHuge ? m_sweeps : std::span<const Sweep>(m_oversized)) {
            if (sweep.overlaps(probe))
                visit(sweep);
        }
        for (int z = cells.firstZ; !isHuge && z <= cells.lastZ; ++z) {
            for (int x = cells.firstX; x <= cells.lastX; ++x) {
                const std::uint32_t bucket = bucketOf(x, z);
                for (std::uint32_t at = m_starts[bucket]; at < m_starts[bucket + 1]; ++at) {
                    // Two sweeps may share many cells. They count in the one where their overlap begins.
                    const auto& [sweep, cellX, cellZ] = m_entries[at];
                    if (cellX == x && cellZ == z && sweep.overlaps(probe)
                        && std::max(sweep.minX, probe.minX) >> m_cellBits == x
                        && std::max(sweep.minZ, probe.minZ) >> m_cellBits == z)
                        visit(sweep);
                }
            }
        }
    }

    /// About how many are in the cell of that point, and in the fullest cell.
    std::size_t countAt(int x, int z) const
    {
        const std::uint32_t bucket = bucketOf(x >> m_cellBits, z >> m_cellBits);
        return m_starts[bucket + 1] - m_starts[bucket];
    }
    std::size_t greatestCount() const { return m_greatestCount; }

private:
    struct Cells {
        int firstX;
        int lastX;
        int firstZ;
        int lastZ;

        std::int64_t count() const { return (std::int64_t{lastX} - firstX + 1) * (std::int64_t{lastZ} - firstZ + 1); }
    };
    struct Entry {
        Sweep sweep;
        int cellX;
        int cellZ;
    };

    Cells cellsOf(const Sweep& sweep) const
    {
        return {sweep.minX >> m_cellBits, sweep.maxX >> m_cellBits, sweep.minZ >> m_cellBits, sweep.maxZ >> m_cellBits};
    }
    std::uint32_t bucketOf(int x, int z) const
    {
        return (static_cast<std::uint32_t>(x) + static_cast<std::uint32_t>(z) * 0x9e3779b1U) & m_mask;
    }

    std::span<const Sweep> m_sweeps;
    int m_cellBits;
    std::uint32_t m_mask;
    /// Those that cover too many cells to be listed in each.
    std::vector<Sweep> m_oversized;
    /// Bucket after bucket, and where each starts.
    std::vector<Entry> m_entries;
    std::vector<std::uint32_t> m_starts;
    std::uint32_t m_greatestCount = 0;
};

} // namespace tsumiki::core
