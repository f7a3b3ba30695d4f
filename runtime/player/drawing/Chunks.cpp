#include "Chunks.h"

#include <algorithm>

namespace tsumiki::player {
namespace {

constexpr double kMostPixelsOut = 2;
constexpr int kChunksARow = core::kMaxMapSide / core::kChunkSide;

double squaredDistance(const Box& box, const Point& eye)
{
    double sum = 0;
    for (int axis = 0; axis < 3; ++axis) {
        const double gap = (box.low[axis] + box.high[axis]) / 2 - eye[axis];
        sum += gap * gap;
    }
    return sum;
}

} // namespace

void Chunks::reset(int width, int depth)
{
    m_heights = core::Heightmap(width, depth);
    m_chunks.clear();
}

void Chunks::paste(core::Cell corner, const core::Heightmap& patch)
{
    const auto pointAt = [&](int column, int level, int row) {
        return Point{column - m_heights.width() / 2.0, static_cast<double>(level), row - m_heights.depth() / 2.0};
    };
    const core::CellRect area{corner.column, corner.row, patch.width(), patch.depth()};
    const core::Heightmap old = m_heights.copy(area);
    m_heights.paste(corner, patch);
    ++m_revision;
    const core::CellRect chunks = core::chunksAffectedBy(m_heights, area);
    for (int row = chunks.row; row < chunks.endRow(); ++row) {
        for (int column = chunks.column; column < chunks.endColumn(); ++column) {
            const int number = row * kChunksARow + column;
            const core::CellRect cells = core::cellsOfChunk(m_heights, {column, row});
            // A mirrored stroke or a long line spans many chunks that it leaves as they were.
            const core::CellRect near = old.bounds().intersected(
                {cells.column - area.column - 1, cells.row - area.row - 1, cells.width + 2, cells.depth + 2});
            if (m_chunks.contains(number) && old.copy(near) == patch.copy(near))
                continue;
            const Box box{pointAt(cells.column, -1, cells.row),
                          pointAt(cells.endColumn(), m_heights.tallest(cells), cells.endRow())};
            m_chunks[number] = {cells, box, m_revision};
        }
    }
}

std::vector<ChunkUse> Chunks::plan(const Lens& lens, double pixelsHigh) const
{
    std::multimap<double, ChunkUse> byDistance;
    for (const auto& [number, chunk] : m_chunks)
        byDistance.emplace(squaredDistance(chunk.box, lens.eye),
                           ChunkUse{number, levelOf(chunk, lens.largestScale(chunk.box) * pixelsHigh), chunk.revision,
                                    lens.sees(chunk.box) ? 1 : 0});
    std::vector<ChunkUse> uses;
    uses.reserve(byDistance.size());
    for (const auto& [distance, use] : byDistance)
        uses.push_back(use);
    return uses;
}

core::TerrainMesh Chunks::mesh(int chunk, int level) const
{
    const core::CellRect& cells = m_chunks.at(chunk).cells;
    return level == 0 ? core::meshTerrain(m_heights, cells) : core::meshCoarsely(m_heights, cells, 1 << level);
}

int Chunks::levelOf(const Chunk& chunk, double pixelsABlock) const
{
    const auto passes = [&](int level) {
        // A side moves by up to a column's width, and by half of that on average.
        if ((1 << level) * pixelsABlock / 2 > kMostPixelsOut)
            return false;
        std::optional<int>& error = chunk.errors[level];
        if (!error)
            error = core::coarseError(m_heights, chunk.cells, 1 << level);
        return *error * pixelsABlock <= kMostPixelsOut;
    };
    int level = kLevels - 1;
    while (level > 0 && !passes(level))
        --level;
    return level;
}

} // namespace tsumiki::player
