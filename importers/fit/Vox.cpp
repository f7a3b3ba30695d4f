#include "importers/fit/Vox.h"

#include "common/SizeLimits.h"
#include "importers/fit/ModelLoad.h"
#include "importers/fit/Surfaces.h"
#include "importers/fit/VoxFile.h"

#include <QQuaternion>

namespace tsumiki::gltf {
namespace {

using Cell = VoxFile::Cell;

/// The file does not say.
constexpr int kVoxFramesASecond = 10;

/// A rectangle of one colour that faces along `axis`. `u` and `v` go along the next two axes.
struct Facet {
    quint8 axis = 0;
    bool isOutward = false;
    quint8 slice = 0;
    quint8 colour = 0;
    quint8 v = 0;
    quint8 u = 0;
    quint16 width = 1;
    quint16 height = 1;

    auto plane() const { return std::tie(axis, isOutward, slice, colour); }
};

/// Joins neighbours into rows, and then rows that are alike.
std::vector<Facet> merged(std::vector<Facet> facets)
{
    const auto join = [&](auto lineOf, quint8 Facet::*place, quint16 Facet::*length) {
        std::sort(facets.begin(), facets.end(), [&](const Facet& a, const Facet& b) {
            return std::pair(lineOf(a), a.*place) < std::pair(lineOf(b), b.*place);
        });
        std::vector<Facet> joined;
        for (const Facet& facet : facets) {
            if (!joined.empty() && lineOf(joined.back()) == lineOf(facet)
                && joined.back().*place + joined.back().*length == facet.*place)
                ++(joined.back().*length);
            else
                joined.push_back(facet);
        }
        facets = std::move(joined);
    };
    join([](const Facet& it) { return std::pair(it.plane(), it.v); }, &Facet::u, &Facet::width);
    join([](const Facet& it) { return std::tuple(it.plane(), it.u, it.width); }, &Facet::v, &Facet::height);
    return facets;
}

std::array<double, 3> linearColourOf(QRgb colour, double share = 1)
{
    return {share * linearOf(qRed(colour) / 255.0), share * linearOf(qGreen(colour) / 255.0),
            share * linearOf(qBlue(colour) / 255.0)};
}

/// Its colour is in the vertices, so that surfaces which differ only in that can share it.
Json materialOfSurface(const VoxFile::Surface& surface)
{
    Json material{
        {"pbrMetallicRoughness", {{"metallicFactor", surface.metal}, {"roughnessFactor", surface.roughness}}}};
    if (surface.transparency > 0) {
        // The clearest glass still shows there, by the light that it bends.
        constexpr double leastOpacity = 0.2;
        material["alphaMode"] = "BLEND";
        material["pbrMetallicRoughness"]["baseColorFactor"]
            = {1, 1, 1, std::max(1 - surface.transparency, leastOpacity)};
    }
    if (surface.glow > 0)
        material["emissiveFactor"] = linearColourOf(surface.colour, surface.glow);
    return material;
}

/// A node's three properties for a place, or for a frame in which it is not shown.
std::map<std::string, std::vector<double>> poseOfPlace(QMatrix4x4 place, bool isShown)
{
    const float mirror = place.determinant() < 0 ? -1 : 1;
    place.scale(mirror, 1, 1);
    const QQuaternion turn = QQuaternion::fromRotationMatrix(place.toGenericMatrix<3, 3>());
    const double size = isShown ? 1 : 0;
    return {{"translation", {place(0, 3), place(1, 3), place(2, 3)}},
            {"rotation", {turn.x(), turn.y(), turn.z(), turn.scalar()}},
            {"scale", {mirror * size, size, size}}};
}

class VoxConverter {
public:
    explicit VoxConverter(const VoxFile& file) : m_file(file), m_frames(file.frames()) {}

    Model convert()
    {
        // An object has a node for each of the shapes that it takes.
        std::map<std::pair<int, int>, Showings> nodes;
        for (std::size_t frame = 0; frame < m_frames.size(); ++frame) {
            for (const VoxFile::Placement& placement : m_frames[frame])
                nodes[{placement.object, placement.shape}][frame] = &placement;
        }
        if (nodes.empty())
            throw Fault(Text::tr("it holds no mesh"));
        if (nodes.size() >= limits::kModelNodes)
            throw Unfit(tooManyVoxObjects());
        for (const auto& node : nodes)
            addNode(node.second);
        const auto playsWithLight
            = [](const Json& it) { return it.contains("alphaMode") || it.contains("emissiveFactor"); };
        if (std::ranges::any_of(m_model.items("materials"), playsWithLight))
            m_model.note(Text::tr("Its glass and its glow are kept, but they do not bend or cast light."));
        if (m_clip.contains("channels")) {
            m_model.items("animations").push_back(m_clip);
            m_model.note(
                fill(Text::tr("Its %1 frames became a clip, at %2 a second."), m_frames.size(), kVoxFramesASecond));
        }
        const QVector3D side = m_file.voxelScale;
        m_model.wrapScene({{"name", "root"},
                           {"scale", {0.1 * side.x(), 0.1 * side.y(), 0.1 * side.z()}},
                           {"rotation", {-M_SQRT1_2, 0, 0, M_SQRT1_2}}});
        return std::move(m_model);
    }

private:
    /// By frame.
    using Showings = std::map<std::size_t, const VoxFile::Placement*>;

    void addNode(const Showings& showings)
    {
        // It can change only where it is shown, or just after. The last key, which ends the clip, is the first again.
        std::set<std::size_t> frames{0, m_frames.size()};
        for (const auto& showing : showings)
            frames.insert({showing.first, showing.first + 1});
        const VoxFile::Placement& first = *showings.begin()->second;
        Values times{"SCALAR", {}};
        std::map<std::string, std::vector<std::vector<double>>> tracks;
        for (const std::size_t frame : frames) {
            const auto shown = showings.find(frame % m_frames.size());
            const bool isShown = shown != showings.end();
            times.parts.push_back(static_cast<double>(frame) / kVoxFramesASecond);
            for (const auto& [path, value] : poseOfPlace(isShown ? shown->second->place : first.place, isShown))
                tracks[path].push_back(value);
        }

        Json node{{"mesh", meshOf(first.shape)}};
        if (!first.name.isEmpty())
            node["name"] = first.name;
        for (const auto& [path, keys] : tracks) {
            node[path] = keys.front();
            if (std::ranges::count(keys, keys.front()) < std::ssize(keys))
                addChannel(path, times, keys);
        }
        m_model.items("scenes")[0]["nodes"].push_back(m_model.items("nodes").size());
        m_model.items("nodes").push_back(node);
    }

    /// For the node that is added next.
    void addChannel(const std::string& path, const Values& times, const std::vector<std::vector<double>>& keys)
    {
        Values values{path == "rotation" ? "VEC4" : "VEC3", {}};
        for (const std::vector<double>& key : keys)
            values.parts.insert(values.parts.end(), key.begin(), key.end());
        const Json target{{"node", m_model.items("nodes").size()}, {"path", path}};
        m_clip["samplers"].push_back({{"input", m_model.addAccessor(times)},
                                      {"output", m_model.addAccessor(values)},
                                      {"interpolation", "STEP"}});
        const std::size_t sampler = m_clip["samplers"].size() - 1;
        m_clip["channels"].push_back({{"sampler", sampler}, {"target", target}});
    }

    std::vector<Facet> facetsOf(const VoxFile::Shape& shape)
    {
        const auto forEachVoxel = [&](auto visit) {
            const auto* bytes = reinterpret_cast<const quint8*>(shape.voxels.data());
            for (qsizetype at = 0; at < shape.voxels.size(); at += 4)
                visit(Cell{bytes[at], bytes[at + 1], bytes[at + 2]}, bytes[at + 3]);
        };
        const auto fillAt = [&](const Cell& cell) -> Fill& {
            return m_fills[((cell[0] + 1) * kSide + cell[1] + 1) * kSide + cell[2] + 1];
        };
        std::vector<Facet> facets;
        forEachVoxel([&](const Cell& cell, quint8 colour) {
            fillAt(cell) = m_file.surfaces[colour].transparency > 0 ? Fill::SeeThrough : Fill::Opaque;
        });
        forEachVoxel([&](const Cell& cell, quint8 colour) {
            for (int side = 0; side < 6; ++side) {
                const int axis = side / 2;
                const auto along = [&](int next) { return static_cast<quint8>(cell[(axis + next) % 3]); };
                Cell beside = cell;
                beside[axis] += side % 2 * 2 - 1;
                if (fillAt(beside) < fillAt(cell))
                    facets.push_back({static_cast<quint8>(axis), side % 2 == 1, along(0), colour, along(2), along(1)});
            }
            if (std::ssize(facets) > limits::kModelElements)
                throw tooManyVoxels();
        });
        forEachVoxel([&](const Cell& cell, quint8) { fillAt(cell) = Fill::Empty; });
        return facets;
    }

    static Unfit tooManyVoxels()
    {
        return Unfit(Text::tr("its voxels make too many faces. Split the scene into several files."));
    }

    std::size_t materialOf(quint8 colour)
    {
        if (const auto known = m_materials.find(colour); known != m_materials.end())
            return known->second;
        const Json material = materialOfSurface(m_file.surfaces[colour]);
        Json::array_t& materials = m_model.items("materials");
        const std::size_t index = std::ranges::find(materials, material) - materials.begin();
        if (index == materials.size())
            materials.push_back(material);
        return m_materials[colour] = index;
    }

    std::size_t meshOf(int shape)
    {
        constexpr int elementsAFacet = 14;
        if (const auto known = m_meshes.find(shape); known != m_meshes.end())
            return known->second;
        std::map<std::size_t, std::vector<Facet>> byMaterial;
        for (const Facet& facet : merged(facetsOf(m_file.shapes[shape]))) {
            byMaterial[materialOf(facet.colour)].push_back(facet);
            if ((m_elements += elementsAFacet) > limits::kModelElements)
                throw tooManyVoxels();
        }
        Json primitives = Json::array();
        for (const auto& [material, facets] : byMaterial)
            primitives.push_back(primitiveOf(facets, m_file.shapes[shape].size, material));
        m_model.items("meshes").push_back({{"primitives", primitives}});
        return m_meshes[shape] = m_model.items("meshes").size() - 1;
    }

    Json primitiveOf(const std::vector<Facet>& facets, const Cell& size, std::size_t material)
    {
        Values positions{"VEC3", {}};
        Values colours{"VEC3", {}};
        std::vector<unsigned> indices;
        for (const Facet& facet : facets) {
            for (const unsigned corner : facet.isOutward ? std::array{0, 1, 3, 0, 3, 2} : std::array{0, 3, 1, 0, 2, 3})
                indices.push_back(positions.count() + corner);
            const std::array colour = linearColourOf(m_file.surfaces[facet.colour].colour);
            for (int corner = 0; corner < 4; ++corner) {
                Cell point{};
                point[facet.axis] = facet.slice + (facet.isOutward ? 1 : 0);
                point[(facet.axis + 1) % 3] = facet.u + corner % 2 * facet.width;
                point[(facet.axis + 2) % 3] = facet.v + corner / 2 * facet.height;
                for (int axis = 0; axis < 3; ++axis) {
                    positions.parts.push_back(point[axis] - std::floor(size[axis] / 2.0));
                    colours.parts.push_back(colour[axis]);
                }
            }
        }
        // With no normals, glTF shades each face flat.
        const Json attributes{{"POSITION", m_model.addAccessor(positions)}, {"COLOR_0", m_model.addAccessor(colours)}};
        return {{"attributes", attributes}, {"indices", m_model.addIndices(indices)}, {"material", material}};
    }

    /// A model's longest, with an empty cell at each end.
    static constexpr std::size_t kSide = 258;
    /// A face shows where what is beside it comes earlier here.
    enum class Fill : quint8 { Empty, SeeThrough, Opaque };

    const VoxFile& m_file;
    const std::vector<std::vector<VoxFile::Placement>> m_frames;
    Model m_model = emptyModel();
    Json m_clip{{"name", "animation"}};
    std::map<int, std::size_t> m_meshes;
    std::map<quint8, std::size_t> m_materials;
    std::vector<Fill> m_fills = std::vector<Fill>(kSide * kSide * kSide);
    qint64 m_elements = 0;
};

} // namespace

Model readVox(const QByteArray& bytes)
{
    return VoxConverter(VoxFile(bytes)).convert();
}

} // namespace tsumiki::gltf
