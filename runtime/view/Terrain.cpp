#include "Terrain.h"

#include "Mesher.h"

#include <QtEndian>

#include <algorithm>

namespace tsumiki {
namespace {

constexpr double kMostPixelsOut = 2;

template<typename Item> QByteArray bytesOf(const std::vector<Item>& items)
{
    return {reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(items.size() * sizeof(Item))};
}

} // namespace

Terrain::Terrain()
{
    m_material->shading = Material::Shading::Terrain;
}

void Terrain::reset(int width, int depth, const std::vector<Rgb>& colours)
{
    require(!colours.empty() && ((width == 0 && depth == 0) || checkMapSize(width, depth)), "map size");
    m_heights = core::Heightmap(width, depth);
    m_chunks.clear();

    std::vector<quint32> pixels;
    for (std::size_t level = 0; level <= core::kMaxHeight; ++level)
        pixels.push_back(qToBigEndian(colours[std::min(level, colours.size() - 1)] << 8 | 0xff));
    *m_palette = {{core::kMaxHeight + 1, 1}, bytesOf(pixels), Image::Format::Bytes, m_palette->revision + 1};
}

void Terrain::paste(core::Cell corner, const core::Heightmap& patch)
{
    const auto pointAt = [&](int column, int level, int row) {
        return QVector3D(static_cast<float>(2 * column - m_heights.width()) / 2, static_cast<float>(level),
                         static_cast<float>(2 * row - m_heights.depth()) / 2);
    };
    const core::CellRect area{corner.column, corner.row, patch.width(), patch.depth()};
    const core::Heightmap old = m_heights.copy(area);
    m_heights.paste(corner, patch);
    const core::CellRect chunks = core::chunksAffectedBy(m_heights, area);
    for (int row = chunks.row; row < chunks.endRow(); ++row) {
        for (int column = chunks.column; column < chunks.endColumn(); ++column) {
            const core::CellRect cells = core::cellsOfChunk(m_heights, {column, row});
            // A mirrored stroke or a long line spans many chunks that it leaves as they were.
            const core::CellRect near = old.bounds().intersected(
                {cells.column - area.column - 1, cells.row - area.row - 1, cells.width + 2, cells.depth + 2});
            if (m_chunks.contains({row, column}) && old.copy(near) == patch.copy(near))
                continue;

            const QVector3D low = pointAt(cells.column, -1, cells.row);
            const QVector3D high = pointAt(cells.endColumn(), m_heights.tallest(cells), cells.endRow());
            m_chunks[{row, column}] = {cells, low, high};
        }
    }
}

std::shared_ptr<Geometry> Terrain::meshOf(const Chunk& chunk, double pixelsABlock) const
{
    const auto passes = [&](int level) {
        // A side moves by up to a column's width, and by half of that on average.
        if ((1 << level) * pixelsABlock / 2 > kMostPixelsOut)
            return false;
        if (!chunk.errors[level])
            chunk.errors[level] = core::coarseError(m_heights, chunk.cells, 1 << level);
        return *chunk.errors[level] * pixelsABlock <= kMostPixelsOut;
    };
    int level = kLevels - 1;
    while (level > 0 && !passes(level))
        --level;
    if (!chunk.meshes[level]) {
        const core::TerrainMesh mesh = level == 0 ? core::meshTerrain(m_heights, chunk.cells)
                                                  : core::meshCoarsely(m_heights, chunk.cells, 1 << level);
        chunk.meshes[level] = std::make_shared<Geometry>(Geometry{Geometry::Primitive::Triangles,
                                                                  sizeof(core::TerrainVertex),
                                                                  bytesOf(mesh.vertices),
                                                                  bytesOf(mesh.indices),
                                                                  {}});
    }
    return chunk.meshes[level];
}

std::vector<Batch> Terrain::batches(const Camera& camera, double pixelsHigh) const
{
    static const QByteArray unmoved = bytesOf(std::vector<Instance>(1));
    std::vector<const Chunk*> chunks;
    for (const auto& entry : m_chunks)
        chunks.push_back(&entry.second);
    const auto distance
        = [&](const Chunk* chunk) { return ((chunk->low + chunk->high) / 2 - camera.eye).lengthSquared(); };
    std::stable_sort(chunks.begin(), chunks.end(),
                     [&](const Chunk* a, const Chunk* b) { return distance(a) < distance(b); });

    std::vector<Batch> batches;
    for (const Chunk* chunk : chunks) {
        const int inView = camera.sees(chunk->low, chunk->high) ? Batch::InView : 0;
        batches.push_back({meshOf(*chunk, camera.largestScale(chunk->low, chunk->high) * pixelsHigh), m_material,
                           inView | Batch::CastsShadow | Batch::ReceivesShadow | Batch::HidesBack, unmoved});
    }
    return batches;
}

} // namespace tsumiki
