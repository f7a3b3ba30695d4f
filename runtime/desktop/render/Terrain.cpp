#include "desktop/render/Terrain.h"

#include <algorithm>

namespace tsumiki {
namespace {

template<typename Item> QByteArray bytesOf(const std::vector<Item>& items)
{
    return {reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(items.size() * sizeof(Item))};
}

} // namespace

void Terrain::reset(int width, int depth)
{
    require((width == 0 && depth == 0) || checkMapSize(width, depth), "map size");
    m_chunks.reset(width, depth);
    m_meshes.clear();
}

void Terrain::setScenery(std::shared_ptr<const Scenery> scenery)
{
    if (scenery == m_scenery)
        return;
    m_scenery = std::move(scenery);
    m_chunks.setFacePictures(m_scenery->facePictures);
    const QImage& pixels = m_scenery->atlas.pixels;
    m_atlas = std::make_shared<Image>(
        Image{pixels.size(), {reinterpret_cast<const char*>(pixels.constBits()), pixels.sizeInBytes()}});
    m_pictures = std::make_shared<Image>(tableOf(bytesOf(m_scenery->atlas.table)));
}

const Terrain::Parts& Terrain::meshOf(const player::ChunkUse& use) const
{
    Meshes& meshes = m_meshes[use.chunk];
    if (meshes.revision != use.revision)
        meshes = {use.revision};
    Parts& parts = meshes.byVariant[use.variant];
    if (!parts.front()) {
        const core::TerrainMeshes made = m_chunks.mesh(use.chunk, use.variant);
        std::transform(made.begin(), made.end(), parts.begin(), [](const core::TerrainMesh& mesh) {
            return std::make_shared<Geometry>(Geometry{Geometry::Primitive::Triangles,
                                                       sizeof(core::TerrainVertex),
                                                       bytesOf(mesh.vertices),
                                                       bytesOf(mesh.indices),
                                                       {}});
        });
    }
    return parts;
}

std::shared_ptr<const MeshMaterial> Terrain::materialFor(const player::PartStyle& style, player::Shading shading) const
{
    auto& known = m_materials[{shading, style.isBlended, style.isDecal, style.coversAll}];
    if (!known) {
        auto material = std::make_shared<MeshMaterial>();
        material->shading = shading;
        material->blend = style.isBlended ? MeshMaterial::Blend::Normal : MeshMaterial::Blend::None;
        material->depthWrite = !style.isBlended;
        material->depthTest = !style.coversAll;
        material->depthShift = style.isDecal ? -1 : 0;
        known = material;
    }
    return known;
}

std::vector<Batch> Terrain::batchesAround(const Frame& frame, double pixelsHigh,
                                          const std::vector<player::Lens>& lamps) const
{
    static const QByteArray unmoved = bytesOf(std::vector<Instance>(1));
    if (!frame.hasTerrain)
        return frame.batches;
    // Terrain goes first: it hides the most, and what it hides costs nothing more.
    std::vector<Batch> batches;
    std::vector<Batch> covering;
    const std::vector<player::ChunkUse> uses = m_chunks.plan(frame.camera.lens(), pixelsHigh, lamps);
    const std::vector<player::PartStyle> styles = player::partStyles(frame.isTopCamera());
    for (std::size_t part = 0; part < styles.size(); ++part) {
        const int allowed = Batch::InView | (styles[part].isBlended ? 0 : Batch::CastsShadow);
        for (const player::ChunkUse& use : uses) {
            const auto material
                = materialFor(styles[part], styles[part].isBlended ? player::Shading::PaintedTerrain : use.shading);
            if (const std::shared_ptr<Geometry>& mesh = meshOf(use)[part]; !mesh->indices.isEmpty())
                (styles[part].coversAll ? covering : batches)
                    .push_back(
                        {mesh, material, (use.flags & allowed) | Batch::ReceivesShadow | Batch::HidesBack, unmoved});
        }
    }
    batches.insert(batches.end(), frame.batches.begin(), frame.batches.end());
    batches.insert(batches.end(), covering.begin(), covering.end());
    return batches;
}

} // namespace tsumiki
