#include "Terrain.h"

#include <QtEndian>

#include <algorithm>

namespace tsumiki {
namespace {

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
    m_chunks.reset(width, depth);
    m_meshes.clear();

    std::vector<quint32> pixels;
    for (std::size_t level = 0; level <= core::kMaxHeight; ++level)
        pixels.push_back(qToBigEndian(colours[std::min(level, colours.size() - 1)] << 8 | 0xff));
    *m_palette = {{core::kMaxHeight + 1, 1}, bytesOf(pixels), Image::Format::Bytes, m_palette->revision + 1};
}

std::shared_ptr<Geometry> Terrain::meshOf(const player::ChunkUse& use) const
{
    Meshes& meshes = m_meshes[use.chunk];
    if (meshes.revision != use.revision)
        meshes = {use.revision};
    std::shared_ptr<Geometry>& geometry = meshes.byLevel[use.level];
    if (!geometry) {
        const core::TerrainMesh mesh = m_chunks.mesh(use.chunk, use.level);
        geometry = std::make_shared<Geometry>(Geometry{Geometry::Primitive::Triangles,
                                                       sizeof(core::TerrainVertex),
                                                       bytesOf(mesh.vertices),
                                                       bytesOf(mesh.indices),
                                                       {}});
    }
    return geometry;
}

std::vector<Batch> Terrain::batches(const Camera& camera, double pixelsHigh) const
{
    static const QByteArray unmoved = bytesOf(std::vector<Instance>(1));
    constexpr int flags = Batch::CastsShadow | Batch::ReceivesShadow | Batch::HidesBack;
    std::vector<Batch> batches;
    for (const player::ChunkUse& use : m_chunks.plan(camera.lens(), pixelsHigh))
        batches.push_back({meshOf(use), m_material, flags | (use.isInView ? Batch::InView : 0), unmoved});
    return batches;
}

} // namespace tsumiki
