#include "desktop/render/Terrain.h"

#include <algorithm>

namespace tsumiki {
namespace {

constexpr std::size_t kMostShownMaps = 32;

template<typename Item> QByteArray bytesOf(const std::vector<Item>& items)
{
    return {reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(items.size() * sizeof(Item))};
}

} // namespace

void Terrain::show(const std::vector<player::MapPlace>& places)
{
    require(!places.empty() && places.size() <= kMostShownMaps, "count of maps");
    std::set<int> kept;
    for (const auto& [column, row, width, depth, was] : places) {
        require((width == 0 && depth == 0) || checkMapSize(width, depth), "map size");
        require(core::isWithin({column, row, 0}, 4 * core::kMaxMapSide), "map place");
        require(was < 0
                    || (was < mapCount() && kept.insert(was).second
                        && layers(was).bounds() == core::CellRect{0, 0, width, depth}),
                "kept map");
    }
    m_maps.show(places);
    std::vector<Drawn> before = std::exchange(m_drawn, std::vector<Drawn>(places.size()));
    // A new map is drawn as the last one was until it is given a scenery, which is often the same.
    const Drawn last{before.front().scenery, before.front().atlas, before.front().pictures, {}, {}};
    for (int map = 0; map < mapCount(); ++map) {
        const int was = places[map].was;
        if (was >= 0)
            m_drawn[map] = std::move(before[was]);
        else if ((m_drawn[map] = last).scenery)
            m_maps.setFacePictures(map, last.scenery->facePictures);
        m_drawn[map].materials.clear();
    }
}

void Terrain::setScenery(std::shared_ptr<const Scenery> scenery, int map)
{
    Drawn& drawn = m_drawn.at(map);
    if (scenery == drawn.scenery)
        return;
    if (const auto alike = std::ranges::find(m_drawn, scenery, &Drawn::scenery); alike != m_drawn.end()) {
        drawn.atlas = alike->atlas;
        drawn.pictures = alike->pictures;
    } else {
        const QImage& pixels = scenery->atlas.pixels;
        drawn.atlas = std::make_shared<Image>(
            Image{pixels.size(), {reinterpret_cast<const char*>(pixels.constBits()), pixels.sizeInBytes()}});
        drawn.pictures = std::make_shared<Image>(tableOf(bytesOf(scenery->atlas.table)));
    }
    m_maps.setFacePictures(map, scenery->facePictures);
    drawn.scenery = std::move(scenery);
    drawn.materials.clear();
}

const Terrain::Parts& Terrain::meshOf(int map, const player::ChunkUse& use) const
{
    Meshes& meshes = m_drawn[map].meshes[use.chunk];
    if (meshes.revision != use.revision)
        meshes = {use.revision};
    Parts& parts = meshes.byVariant[use.variant];
    if (!parts.front()) {
        const core::TerrainMeshes made = m_maps.mesh(map, use.chunk, use.variant);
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

std::shared_ptr<const MeshMaterial> Terrain::materialFor(int map, const player::PartStyle& style,
                                                         player::Shading shading) const
{
    Drawn& drawn = m_drawn[map];
    auto& known = drawn.materials[{shading, style.isBlended, style.isDecal, style.coversAll}];
    if (!known) {
        auto material = std::make_shared<MeshMaterial>();
        material->shading = shading;
        material->blend = style.isBlended ? MeshMaterial::Blend::Normal : MeshMaterial::Blend::None;
        material->depthWrite = !style.isBlended;
        material->depthTest = !style.coversAll;
        material->depthShift = style.isDecal ? -1 : 0;
        material->atlas = drawn.atlas;
        material->pictures = drawn.pictures;
        const player::Point shift = m_maps.shiftTo(map);
        const core::CellRect cells = layers(map).bounds();
        material->corner = QVector2D(QPointF(shift[0] - cells.width / 2.0, shift[2] - cells.depth / 2.0));
        known = material;
    }
    return known;
}

std::vector<Batch> Terrain::batchesAround(const Frame& frame, double pixelsHigh,
                                          const std::vector<player::Lens>& lamps) const
{
    if (!frame.hasTerrain)
        return frame.batches;
    // Terrain goes first: it hides the most, and what it hides costs nothing more.
    std::vector<Batch> batches;
    std::vector<Batch> covering;
    std::vector<std::pair<int, player::ChunkUse>> uses;
    QByteArrayList instances;
    for (int map = 0; map < mapCount(); ++map) {
        for (const player::ChunkUse& use : m_maps.plan(map, frame.camera.lens(), pixelsHigh, lamps))
            uses.emplace_back(map, use);
        Instance placed;
        placed.rows[0].setW(static_cast<float>(m_maps.shiftTo(map)[0]));
        placed.rows[2].setW(static_cast<float>(m_maps.shiftTo(map)[2]));
        instances << bytesOf(std::vector{placed});
    }
    const std::vector<player::PartStyle> styles = player::partStyles(frame.isTopCamera());
    for (std::size_t part = 0; part < styles.size(); ++part) {
        const player::PartStyle& style = styles[part];
        const int allowed = Batch::InView | (style.isBlended ? 0 : Batch::CastsShadow);
        for (const auto& [map, use] : uses) {
            const auto material
                = materialFor(map, style, style.isBlended ? player::Shading::PaintedTerrain : use.shading);
            const int flags = (use.flags & allowed) | Batch::ReceivesShadow | Batch::HidesBack;
            if (const std::shared_ptr<Geometry>& mesh = meshOf(map, use)[part]; !mesh->indices.isEmpty())
                (style.coversAll ? covering : batches).push_back({mesh, material, flags, instances[map]});
        }
    }
    batches.insert(batches.end(), frame.batches.begin(), frame.batches.end());
    batches.insert(batches.end(), covering.begin(), covering.end());
    return batches;
}

} // namespace tsumiki
