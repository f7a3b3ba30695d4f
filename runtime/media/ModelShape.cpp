#include "media/ModelShape.h"

#include "common/SizeLimits.h"
#include "media/GltfJson.h"

#include <QtEndian>

#include <cmath>
#include <numbers>

namespace tsumiki {
namespace {

using ModelPoint = ModelShape::Point;

/// `point` of a node's own, as its parent sees it.
ModelPoint placedBy(const Json& node, const ModelPoint& point)
{
    ModelPoint placed{};
    if (node.contains("matrix")) {
        const auto matrix = node["matrix"].get<std::array<double, 16>>();
        for (int axis = 0; axis < 3; ++axis)
            placed[axis] = matrix[axis] * point[0] + matrix[4 + axis] * point[1] + matrix[8 + axis] * point[2]
                + matrix[12 + axis];
        return placed;
    }
    const auto scale = node.value("scale", ModelPoint{1, 1, 1});
    const auto turn = node.value("rotation", std::array<double, 4>{0, 0, 0, 1});
    const auto shift = node.value("translation", ModelPoint{});
    const auto crossed = [&](const ModelPoint& with) {
        return ModelPoint{turn[1] * with[2] - turn[2] * with[1], turn[2] * with[0] - turn[0] * with[2],
                          turn[0] * with[1] - turn[1] * with[0]};
    };
    const ModelPoint scaled{point[0] * scale[0], point[1] * scale[1], point[2] * scale[2]};
    const ModelPoint once = crossed(scaled);
    const ModelPoint twice = crossed(once);
    for (int axis = 0; axis < 3; ++axis)
        placed[axis] = scaled[axis] + 2 * (turn[3] * once[axis] + twice[axis]) + shift[axis];
    return placed;
}

/// Where a node's origin and its three axes lie in the scene.
struct NodeFrame {
    std::array<ModelPoint, 4> points{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

    ModelPoint operator()(const ModelPoint& point) const
    {
        ModelPoint placed = points[0];
        for (int axis = 0; axis < 3; ++axis) {
            for (int along = 0; along < 3; ++along)
                placed[axis] += point[along] * (points[along + 1][axis] - points[0][axis]);
        }
        return placed;
    }
};

/// Throws `std::exception` for whatever is malformed.
class ShapeReader {
public:
    ShapeReader(const QByteArray& glb, QStringList hiddenParts) : m_hiddenParts(std::move(hiddenParts))
    {
        gltf::Chunks chunks = gltf::splitGlb(glb);
        m_json = std::move(chunks.json);
        m_binary.assign(chunks.binary.begin(), chunks.binary.end());
    }

    std::vector<ModelShape::Triangle> read(int turnDegrees)
    {
        const double turn = turnDegrees * std::numbers::pi / 180;
        const NodeFrame turned{
            {{{0, 0, 0}, {std::cos(turn), 0, -std::sin(turn)}, {0, 1, 0}, {std::sin(turn), 0, std::cos(turn)}}}};
        for (const Json& root : m_json.at("scenes").at(m_json.value("scene", 0U)).at("nodes"))
            addNode(root, turned);
        return std::move(m_triangles);
    }

private:
    template<typename Number> Number numberAt(qint64 offset) const
    {
        if (offset < 0 || offset > std::ssize(m_binary) - qint64{sizeof(Number)})
            throw std::out_of_range("buffer");
        return qFromLittleEndian<Number>(m_binary.data() + offset);
    }

    /// Where each of an accessor's items starts, given how large one is.
    std::vector<qint64> offsetsOf(const Json& accessor, int size)
    {
        const Json& view = m_json.at("bufferViews").at(accessor.at("bufferView").get<std::size_t>());
        const qint64 count = accessor.at("count").get<quint32>();
        if ((m_work += count) > 3 * limits::kModelElements)
            throw std::length_error("model");
        const qint64 first = qint64{view.value("byteOffset", 0U)} + accessor.value("byteOffset", 0U);
        const qint64 stride = view.value("byteStride", size);
        std::vector<qint64> offsets(count);
        for (qint64 at = 0; at < count; ++at)
            offsets[at] = first + at * stride;
        return offsets;
    }

    void addNode(std::size_t index, const NodeFrame& parent)
    {
        if (++m_nodes > limits::kModelNodes)
            throw std::length_error("nodes");
        const Json& node = m_json.at("nodes").at(index);
        if (!m_hiddenParts.isEmpty() && m_hiddenParts.contains(node.value("name", QString())))
            return;
        NodeFrame frame;
        for (ModelPoint& point : frame.points)
            point = parent(placedBy(node, point));
        if (node.contains("mesh")) {
            for (const Json& primitive : m_json.at("meshes").at(node["mesh"].get<std::size_t>()).at("primitives"))
                addPrimitive(primitive, frame);
        }
        for (const Json& child : node.value("children", Json::array()))
            addNode(child, frame);
    }

    void addPrimitive(const Json& primitive, const NodeFrame& frame)
    {
        enum { kTriangles = 4, kStrip, kFan };
        enum { kByte = 5121, kShort = 5123 };
        const int mode = primitive.value("mode", int{kTriangles});
        if (mode < kTriangles)
            return;
        const auto accessorAt = [&](std::size_t index) -> const Json& { return m_json.at("accessors").at(index); };
        std::vector<ModelPoint> corners;
        for (const qint64 at : offsetsOf(accessorAt(primitive.at("attributes").at("POSITION")), 3 * sizeof(float)))
            corners.push_back(frame({numberAt<float>(at), numberAt<float>(at + 4), numberAt<float>(at + 8)}));
        if (primitive.contains("indices")) {
            const Json& indices = accessorAt(primitive["indices"]);
            const int size = indices.at("componentType") == kByte ? 1 : indices["componentType"] == kShort ? 2 : 4;
            const std::vector<ModelPoint> vertices = std::exchange(corners, {});
            for (const qint64 at : offsetsOf(indices, size))
                corners.push_back(vertices.at(size == 1       ? numberAt<quint8>(at)
                                                  : size == 2 ? numberAt<quint16>(at)
                                                              : numberAt<quint32>(at)));
        }
        for (std::size_t last = 2; last < corners.size(); last += mode == kTriangles ? 3 : 1)
            m_triangles.push_back({corners[mode == kFan ? 0 : last - 2], corners[last - 1], corners[last]});
    }

    QStringList m_hiddenParts;
    Json m_json;
    std::string m_binary;
    std::vector<ModelShape::Triangle> m_triangles;
    int m_nodes = 0;
    qint64 m_work = 0;
};

} // namespace

ModelShape::ModelShape(const QByteArray& glb, int turnDegrees, const QStringList& hiddenParts)
{
    try {
        triangles = ShapeReader(gltf::withOneBuffer(glb), hiddenParts).read(turnDegrees);
    } catch (const std::exception&) {
        // The asset checks say what is wrong with it.
        return;
    }
    const auto isSound
        = [](const Point& point) { return std::abs(point[0]) + std::abs(point[1]) + std::abs(point[2]) < 1e30; };
    std::erase_if(triangles,
                  [&](const Triangle& triangle) { return !std::all_of(triangle.begin(), triangle.end(), isSound); });
    low = high = triangles.empty() ? Point{} : triangles[0][0];
    for (const Triangle& triangle : triangles) {
        for (const Point& corner : triangle) {
            for (int axis = 0; axis < 3; ++axis) {
                low[axis] = std::min(low[axis], corner[axis]);
                high[axis] = std::max(high[axis], corner[axis]);
            }
        }
    }
}

} // namespace tsumiki
