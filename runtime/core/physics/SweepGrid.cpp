#include "core/physics/SweepGrid.h"

#include <bit>
#include <numeric>

namespace tsumiki::core {

namespace {

constexpr int kMostCellsOfASweep = 16;
/// So that nearly every probe of an empty cell finds an empty bucket.
constexpr std::size_t kBucketsASweep = 8;

} // namespace

SweepGrid::SweepGrid(std::span<const Sweep> sweeps, int cellBits)
    : m_sweeps(sweeps),
      m_cellBits(cellBits),
      m_mask(static_cast<std::uint32_t>(std::bit_ceil(kBucketsASweep * sweeps.size() + 1)) - 1),
      m_starts(m_mask + std::size_t{2})
{
    const auto forEachEntry = [&](auto use) {
        for (const Sweep& sweep : sweeps) {
            const Cells cells = cellsOf(sweep);
            for (int z = cells.firstZ; cells.count() <= kMostCellsOfASweep && z <= cells.lastZ; ++z) {
                for (int x = cells.firstX; x <= cells.lastX; ++x)
                    use(Entry{sweep, x, z}, m_starts[bucketOf(x, z)]);
            }
        }
    };
    std::copy_if(sweeps.begin(), sweeps.end(), std::back_inserter(m_oversized),
                 [this](const Sweep& sweep) { return cellsOf(sweep).count() > kMostCellsOfASweep; });
    forEachEntry([this](const Entry&, std::uint32_t& count) { m_greatestCount = std::max(m_greatestCount, ++count); });
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_entries.resize(m_starts.back());
    forEachEntry([this](const Entry& entry, std::uint32_t& end) { m_entries[--end] = entry; });
}

} // namespace tsumiki::core
