#include "importers/fit/Vox.h"

#include "common/SizeLimits.h"
#include "importers/fit/ByteReader.h"
#include "importers/fit/ModelLoad.h"
#include "importers/fit/Surfaces.h"

#include <QMatrix4x4>
#include <QRgb>

#include <set>

namespace tsumiki::gltf {
namespace {

using Cell = std::array<int, 3>;
using Palette = std::array<QRgb, 256>;

/// What a file with no palette means: a cube of six levels without its black, then ramps of red, green, blue and grey.
Palette defaultPalette()
{
    Palette palette{};
    std::size_t next = 1;
    for (int at = 0; at < 215; ++at)
        palette[next++] = qRgb(255 - at / 36 * 51, 255 - at / 6 % 6 * 51, 255 - at % 6 * 51);
    for (const QRgb ramp : {0x110000, 0x001100, 0x000011, 0x111111}) {
        for (const QRgb level : {14, 13, 11, 10, 8, 7, 5, 4, 2, 1})
            palette[next++] = ramp * level;
    }
    return palette;
}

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

class VoxReader {
public:
    Model read(QByteArrayView bytes)
    {
        ByteReader file(bytes);
        if (file.take(4) != "VOX ")
            throw std::out_of_range("magic");
        file.take(12);
        for (ByteReader chunks(file.take(file.read<qint32>())); !chunks.rest().isEmpty();) {
            const QByteArrayView id = chunks.take(4);
            const auto length = chunks.read<qint32>();
            chunks.take(4);
            readChunk(id, ByteReader(chunks.take(length)));
        }
        m_model.items("materials").push_back({{"pbrMetallicRoughness", {{"metallicFactor", 0}}}});
        if (m_nodes.empty())
            addShape(0, {});
        else
            addNode(0, {}, 0);
        if (m_model.items("nodes").empty())
            throw Fault(Text::tr("it holds no mesh"));
        constexpr double side = 0.1;
        m_model.wrapScene(
            {{"name", "root"}, {"scale", {side, side, side}}, {"rotation", {-M_SQRT1_2, 0, 0, M_SQRT1_2}}});
        return std::move(m_model);
    }

private:
    struct Shape {
        Cell size;
        /// Four bytes each: x, y, z and a colour.
        QByteArrayView voxels;
    };
    struct Node {
        QMatrix4x4 place;
        bool isHidden = false;
        int layer = -1;
        std::vector<int> children;
        std::optional<int> shape;
    };
    using Attributes = QHash<QByteArray, QByteArray>;

    static Attributes attributesFrom(ByteReader& chunk)
    {
        Attributes attributes;
        for (auto left = chunk.read<qint32>(); left > 0; --left) {
            const QByteArray key = chunk.take(chunk.read<qint32>()).toByteArray();
            attributes[key] = chunk.take(chunk.read<qint32>()).toByteArray();
        }
        return attributes;
    }

    /// A rotation is a byte: the column of the 1 in each of the first two rows, and each row's sign.
    static QMatrix4x4 placeOf(const Attributes& frame)
    {
        const int turn = frame.value("_r", "4").toInt();
        const Cell columns{turn & 3, turn >> 2 & 3, 3 - (turn & 3) - (turn >> 2 & 3)};
        if (!std::is_permutation(columns.begin(), columns.end(), Cell{0, 1, 2}.begin()))
            throw std::out_of_range("rotation");
        QMatrix4x4 place;
        for (int row = 0; row < 3; ++row) {
            place.setRow(row, {0, 0, 0, static_cast<float>(frame["_t"].split(' ').value(row).toShort())});
            place(row, columns[row]) = (turn >> (4 + row) & 1) != 0 ? -1 : 1;
        }
        return place;
    }

    void readChunk(QByteArrayView id, ByteReader chunk)
    {
        if (id == "SIZE") {
            m_size = {chunk.read<qint32>(), chunk.read<qint32>(), chunk.read<qint32>()};
        } else if (id == "XYZI") {
            m_shapes.push_back({m_size, chunk.take(4 * qint64{chunk.read<qint32>()})});
        } else if (id == "RGBA") {
            for (QRgb& colour : std::span(m_palette).subspan(1)) {
                const QByteArrayView rgba = chunk.take(4);
                colour = qRgb(rgba[0], rgba[1], rgba[2]);
            }
        } else if (id == "LAYR") {
            if (const auto layer = chunk.read<qint32>(); attributesFrom(chunk).value("_hidden") == "1")
                m_hiddenLayers.insert(layer);
        } else if (id == "nTRN" || id == "nGRP" || id == "nSHP") {
            Node& node = m_nodes[chunk.read<qint32>()];
            readNode(id, chunk, node);
        }
    }

    static void readNode(QByteArrayView id, ByteReader& chunk, Node& node)
    {
        node.isHidden = attributesFrom(chunk).value("_hidden") == "1";
        if (id == "nTRN") {
            node.children = {chunk.read<qint32>()};
            chunk.take(4);
            node.layer = chunk.read<qint32>();
            node.place = chunk.read<qint32>() > 0 ? placeOf(attributesFrom(chunk)) : QMatrix4x4();
        } else if (id == "nGRP") {
            for (auto left = chunk.read<qint32>(); left > 0; --left)
                node.children.push_back(chunk.read<qint32>());
        } else if (chunk.read<qint32>() > 0) {
            node.shape = chunk.read<qint32>();
        }
    }

    void addNode(int id, const QMatrix4x4& parent, int depth)
    {
        constexpr int deepest = 64;
        if (depth > deepest || ++m_visits > 50 * limits::kModelNodes)
            throw std::out_of_range("cycle");
        const Node& node = m_nodes.at(id);
        if (node.isHidden || m_hiddenLayers.contains(node.layer))
            return;
        if (node.shape)
            addShape(*node.shape, parent);
        for (const int child : node.children)
            addNode(child, parent * node.place, depth + 1);
    }

    void addShape(int index, const QMatrix4x4& place)
    {
        const Shape& shape = m_shapes.at(index);
        if (shape.voxels.isEmpty())
            return;
        if (m_meshes.try_emplace(index, m_model.items("meshes").size()).second)
            addMesh(merged(facetsOf(shape)), shape.size);
        m_model.items("scenes")[0]["nodes"].push_back(m_model.items("nodes").size());
        m_model.items("nodes").push_back(
            {{"mesh", m_meshes[index]}, {"matrix", std::vector(place.constData(), place.constData() + 16)}});
    }

    std::vector<Facet> facetsOf(const Shape& shape)
    {
        const auto forEachVoxel = [&](auto visit) {
            for (ByteReader voxels(shape.voxels); !voxels.rest().isEmpty();) {
                const Cell cell{voxels.read<quint8>(), voxels.read<quint8>(), voxels.read<quint8>()};
                visit(cell, voxels.read<quint8>());
            }
        };
        const auto isFilled
            = [&](const Cell& cell) { return m_isFilled[((cell[0] + 1) * kSide + cell[1] + 1) * kSide + cell[2] + 1]; };
        std::vector<Facet> facets;
        forEachVoxel([&](const Cell& cell, quint8) { isFilled(cell) = true; });
        forEachVoxel([&](const Cell& cell, quint8 colour) {
            for (int side = 0; side < 6; ++side) {
                const int axis = side / 2;
                const auto along = [&](int next) { return static_cast<quint8>(cell[(axis + next) % 3]); };
                Cell beside = cell;
                beside[axis] += side % 2 * 2 - 1;
                if (!isFilled(beside))
                    facets.push_back({static_cast<quint8>(axis), side % 2 == 1, along(0), colour, along(2), along(1)});
            }
            if (std::ssize(facets) > limits::kModelElements)
                throw tooManyVoxels();
        });
        forEachVoxel([&](const Cell& cell, quint8) { isFilled(cell) = false; });
        return facets;
    }

    static Unfit tooManyVoxels()
    {
        return Unfit(Text::tr("its voxels make too many faces. Split the scene into several files."));
    }

    void addMesh(const std::vector<Facet>& facets, const Cell& size)
    {
        constexpr int elementsAFacet = 14;
        if ((m_elements += elementsAFacet * std::ssize(facets)) > limits::kModelElements)
            throw tooManyVoxels();
        Values positions{"VEC3", {}};
        Values colours{"VEC3", {}};
        std::vector<unsigned> indices;
        for (const Facet& facet : facets) {
            for (const unsigned corner : facet.isOutward ? std::array{0, 1, 3, 0, 3, 2} : std::array{0, 3, 1, 0, 2, 3})
                indices.push_back(positions.count() + corner);
            for (int corner = 0; corner < 4; ++corner) {
                Cell point{};
                point[facet.axis] = facet.slice + (facet.isOutward ? 1 : 0);
                point[(facet.axis + 1) % 3] = facet.u + corner % 2 * facet.width;
                point[(facet.axis + 2) % 3] = facet.v + corner / 2 * facet.height;
                for (int axis = 0; axis < 3; ++axis) {
                    positions.parts.push_back(point[axis] - std::floor(size[axis] / 2.0));
                    colours.parts.push_back(linearOf((m_palette[facet.colour] >> (16 - 8 * axis) & 255) / 255.0));
                }
            }
        }
        // With no normals, glTF shades each face flat.
        const Json attributes{{"POSITION", m_model.addAccessor(positions)}, {"COLOR_0", m_model.addAccessor(colours)}};
        const Json primitive{{"attributes", attributes}, {"indices", m_model.addIndices(indices)}, {"material", 0}};
        m_model.items("meshes").push_back({{"primitives", Json::array({primitive})}});
    }

    /// A model's longest, with an empty cell at each end.
    static constexpr std::size_t kSide = 258;

    Model m_model = emptyModel();
    Palette m_palette = defaultPalette();
    Cell m_size{};
    std::vector<Shape> m_shapes;
    std::map<int, Node> m_nodes;
    std::set<int> m_hiddenLayers;
    std::map<int, std::size_t> m_meshes;
    std::vector<bool> m_isFilled = std::vector<bool>(kSide * kSide * kSide);
    qint64 m_visits = 0;
    qint64 m_elements = 0;
};

} // namespace

Model readVox(const QByteArray& bytes)
try {
    return VoxReader().read(bytes);
} catch (const std::out_of_range&) {
    throw Fault(fill(Text::tr("its %1 data does not decode"), "MagicaVoxel"));
}

} // namespace tsumiki::gltf
