#include "core/match/Explored.h"

namespace tsumiki::core {
namespace {

constexpr int kPatchesInARow = 8;
constexpr int kExploredBlockSide = kPatchesInARow * Explored::kPatchSide;
constexpr int kExploredBlocksInARow = kMaxMapSide / kExploredBlockSide;

std::int64_t bitOfPatch(int patch)
{
    return static_cast<std::int64_t>(std::uint64_t{1} << patch);
}

bool isKeyOfBlock(int key)
{
    return key >= 0 && key < kExploredBlocksInARow * kExploredBlocksInARow;
}

/// The square with that index, where they lie row by row from `corner`.
CellRect squareNumbered(int index, int inARow, int side, Cell corner = {})
{
    return {corner.column + index % inARow * side, corner.row + index / inARow * side, side, side};
}

} // namespace

void Explored::visit(int map, Cell cell)
{
    const int key = cell.row / kExploredBlockSide * kExploredBlocksInARow + cell.column / kExploredBlockSide;
    const int patch
        = cell.row / kPatchSide % kPatchesInARow * kPatchesInARow + cell.column / kPatchSide % kPatchesInARow;
    if (const auto blocks = maps().find(map); blocks != maps().end()) {
        const auto block = blocks->second.find(key);
        if (block != blocks->second.end() && (block->second & bitOfPatch(patch)) != 0)
            return;
    }
    addBlock(map, key, bitOfPatch(patch));
}

void Explored::addBlock(int map, int key, std::int64_t bits)
{
    if (!isKeyOfBlock(key))
        return;
    if (m_maps.use_count() > 1)
        m_maps = std::make_shared<std::map<int, Blocks>>(*m_maps);
    (*m_maps)[map][key] |= bits;
}

std::vector<CellRect> Explored::patchesIn(int map, const CellRect& area) const
{
    const auto blocks = maps().find(map);
    if (blocks == maps().end())
        return {};
    std::vector<CellRect> patches;
    for (const auto& [key, bits] : blocks->second) {
        const CellRect block = squareNumbered(key, kExploredBlocksInARow, kExploredBlockSide);
        if (block.intersected(area).isEmpty())
            continue;
        for (int patch = 0; patch < kPatchesInARow * kPatchesInARow; ++patch) {
            const CellRect cells = squareNumbered(patch, kPatchesInARow, kPatchSide, block.corner());
            if ((bits & bitOfPatch(patch)) != 0 && !cells.intersected(area).isEmpty())
                patches.push_back(cells);
        }
    }
    return patches;
}

void Explored::readFrom(Reader& reader)
{
    m_maps = std::make_shared<std::map<int, Blocks>>();
    reader.read(*m_maps);
    for (const auto& [map, blocks] : maps())
        reader.expect(!blocks.empty() && isKeyOfBlock(blocks.begin()->first) && isKeyOfBlock(blocks.rbegin()->first));
}

} // namespace tsumiki::core
