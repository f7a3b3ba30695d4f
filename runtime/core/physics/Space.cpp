#include "core/physics/Space.h"

#include "core/physics/Borderland.h"

#include <limits>

namespace tsumiki::core {

Blocks& Space::blocksIn(const Sweep& area, const Levels& levels)
{
    m_blocks.clear();
    addLand(area);
    if (m_borderland)
        m_borderland->addBlocksIn(area, m_blocks);
    if (!m_solids)
        return m_blocks;
    m_solids->forEachNear(area, levels, [&](int slot) {
        const std::size_t before = m_blocks.size();
        if (levelsOfSolid(*m_entities, slot).meets(levels))
            addBlocksOfSolid(*m_entities, slot, area, m_blocks);
        m_solidsFound += m_blocks.size() > before ? 1 : 0;
    });
    return m_blocks;
}

void Space::addLand(const Sweep& area)
{
    const Heightmap& map = m_land.heights();
    const int left = map.minX();
    const int back = map.minZ();
    // Not `floorDiv`, since WebAssembly divides 64 bits slowly.
    const auto blocksTo = [](int length) { return (length < 0 ? length - (kBlock - 1) : length) / kBlock; };
    const auto cellOf = [&](int x, int z) { return Cell{blocksTo(x - left), blocksTo(z - back)}; };
    const CellRect wanted = CellRect::spanning(cellOf(area.minX, area.minZ), cellOf(area.maxX - 1, area.maxZ - 1));
    const CellRect cells = map.bounds().intersected(wanted);
    forEachCell(cells, [&](Cell cell) {
        const int x = left + cell.column * kBlock;
        const int z = back + cell.row * kBlock;
        // Filling it in where it lies is much faster than copying one that has just been made.
        const auto add = [&](int bottom, int top) -> Block& {
            static constexpr Block blank{};
            Block& block = m_blocks.add(blank);
            block.area = {kNoSlot, x, x + kBlock, z, z + kBlock};
            block.bottom = bottom * kBlock;
            block.top = top * kBlock;
            return block;
        };
        if (m_land.layers().isPlain()) {
            add(kBedrock, map.at(cell));
            return;
        }
        for (const Span& span : m_land.spansAt(cell)) {
            if (span.top <= span.bottom)
                continue;
            Block& block = add(span.bottom, span.top);
            block.rise = span.rise;
            block.grip = m_land.substanceOf(span.material).grip;
        }
    });
    if (cells == wanted || m_borderland)
        return;
    constexpr int far = std::numeric_limits<int>::max();
    for (const Sweep& beyond : {Sweep{kNoSlot, -far, left, -far, far},
                                {kNoSlot, -left, far, -far, far},
                                {kNoSlot, -far, far, -far, back},
                                {kNoSlot, -far, far, -back, far}}) {
        if (beyond.overlaps(area))
            m_blocks.add({beyond, kBedrock * kBlock, 0});
    }
}

int restingLevel(const Land& land, Hull hull)
{
    const int ground = land.heights().floorUnder(hull.feet.x, hull.feet.z, hull.radius);
    if (land.layers().isPlain())
        return ground;
    Space space(land);
    const Blocks& blocks = space.blocksAround(hull);
    int lowest = kEndless;
    for (const Block& block : blocks) {
        hull.feet.y = block.topUnder(hull);
        lowest = std::min(lowest, blocks.freeLevel(hull));
    }
    return lowest == kEndless ? ground : lowest;
}

} // namespace tsumiki::core
