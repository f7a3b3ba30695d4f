#include "DrawList.h"

#include <algorithm>
#include <cmath>

namespace tsumiki {
namespace {

/// JSON has no NaN or infinity, so a script's arrive as null.
float floatOf(const Json& value)
{
    return value.is_null() ? 0 : value.get<float>();
}

QVector3D vectorOf(const Json& values, std::size_t first = 0)
{
    return {floatOf(values.at(first)), floatOf(values.at(first + 1)), floatOf(values.at(first + 2))};
}

QMatrix4x4 matrixOf(const Json& columns)
{
    QMatrix4x4 matrix;
    for (int index = 0; index < 16; ++index)
        matrix(index % 4, index / 4) = floatOf(columns.at(index));
    return matrix;
}

Lamp lampOf(const Json& json)
{
    const std::map<std::string, Lamp::Kind> kinds{
        {"directional", Lamp::Kind::Directional}, {"point", Lamp::Kind::Point}, {"spot", Lamp::Kind::Spot}};
    Lamp lamp{kinds.at(json.at("kind")),      vectorOf(json.at("colour")),    vectorOf(json.at("position")),
              vectorOf(json.at("axis")),      floatOf(json.at("range")),      floatOf(json.at("decay")),
              floatOf(json.at("cone").at(0)), floatOf(json.at("cone").at(1)), {}};
    if (json.contains("shadow")) {
        const Json& shadow = json["shadow"];
        lamp.shadow = Shadow{
            matrixOf(shadow.at("matrix")), floatOf(shadow.at("near")),
            floatOf(shadow.at("far")),     static_cast<int>(std::clamp(floatOf(shadow.at("size")), 128.0F, 2048.0F)),
            floatOf(shadow.at("bias")),    floatOf(shadow.at("normalBias")),
            floatOf(shadow.at("strength"))};
    }
    return lamp;
}

core::Vec3 rounded(const QVector3D& vector, double scale)
{
    const auto part = [&](float value) {
        return std::isfinite(value)
            ? qRound(std::clamp<double>(value * scale, -core::kMaxCoordinate, core::kMaxCoordinate))
            : 0;
    };
    return {part(vector.x()), part(vector.y()), part(vector.z())};
}

bool hasOneNormalATriangle(const Geometry& geometry, std::span<const quint32> indices)
{
    const auto normalAt = [&](std::size_t corner) {
        constexpr qsizetype size = 3 * sizeof(float);
        return QByteArrayView(geometry.vertices).sliced(qsizetype{indices[corner]} * geometry.stride + size, size);
    };
    for (std::size_t first = 0; first + 2 < indices.size(); first += 3) {
        if (normalAt(first) != normalAt(first + 1) || normalAt(first) != normalAt(first + 2))
            return false;
    }
    return true;
}

} // namespace

core::Ray Camera::rayThrough(QPointF point, int length) const
{
    // The ray is where the planes x = point.x and y = point.y of clip space meet. No inverse, so no loss of precision.
    const QVector4D across = eyeToClip.row(0) - eyeToClip.row(3) * static_cast<float>(point.x());
    const QVector4D up = eyeToClip.row(1) - eyeToClip.row(3) * static_cast<float>(point.y());
    const QVector3D line = QVector3D::crossProduct(up.toVector3D(), across.toVector3D());
    const QVector3D offset = QVector3D::crossProduct(across.w() * up.toVector3D() - up.w() * across.toVector3D(), line)
        / line.lengthSquared();
    return {rounded(eye + offset, core::kBlock), rounded(line / line.length(), length)};
}

QPointF Camera::project(const QVector3D& world) const
{
    return eyeToClip.map(world - eye).toPointF();
}

bool Camera::sees(const QVector3D& low, const QVector3D& high) const
{
    for (int side = 0; side < 6; ++side) {
        const QVector4D plane = eyeToClip.row(3) + eyeToClip.row(side / 2) * (side % 2 == 0 ? 1.0F : -1.0F);
        const QVector3D furthest(plane.x() > 0 ? high.x() : low.x(), plane.y() > 0 ? high.y() : low.y(),
                                 plane.z() > 0 ? high.z() : low.z());
        if (QVector4D::dotProduct(plane, {furthest - eye, 1}) < 0)
            return false;
    }
    return true;
}

double Camera::largestScale(const QVector3D& low, const QVector3D& high) const
{
    QVector3D gap;
    for (int axis = 0; axis < 3; ++axis)
        gap[axis] = std::max({low[axis] - eye[axis], eye[axis] - high[axis], 0.0F});
    const float w = eyeToClip.row(3).toVector3D().length() * gap.length() + std::abs(eyeToClip(3, 3));
    return eyeToClip.row(1).toVector3D().length() / std::max(2 * w, 1e-3F);
}

Geometry readGeometry(const Json& header, const QByteArrayList& blobs)
{
    using enum Geometry::Primitive;
    const std::map<std::string, Geometry::Primitive> primitives{
        {"triangles", Triangles}, {"lines", Lines}, {"points", Points}};
    require(blobs.size() == 3, "geometry");
    Geometry geometry{primitives.at(header.at("primitive")), Geometry::kFullStride, blobs[0], blobs[1], blobs[2]};
    const std::span indices(reinterpret_cast<const quint32*>(blobs[1].constData()), blobs[1].size() / sizeof(quint32));
    const qsizetype count = geometry.vertexCount();
    require(std::all_of(indices.begin(), indices.end(), [&](quint32 index) { return index < count; }), "vertex index");
    require(geometry.deformations.size() % (std::max<qsizetype>(count, 1) * 32) == 0, "morph targets");
    geometry.isFaceted = geometry.primitive == Triangles && hasOneNormalATriangle(geometry, indices);
    return geometry;
}

Image readImage(const Json& header, const QByteArrayList& blobs)
{
    constexpr int longestSide = 16384;
    const QSize size(header.at("width"), header.at("height"));
    require(!size.isEmpty() && std::max(size.width(), size.height()) <= longestSide && blobs.size() == 1
                && blobs[0].size() == qint64{4} * size.width() * size.height(),
            "texture size");
    return {size, blobs[0]};
}

Frame readFrame(const Json& header, const QByteArrayList& blobs)
{
    require(blobs.size() == 3, "frame");
    Frame frame;
    frame.camera = {vectorOf(header.at("eye")), matrixOf(header.at("eyeToClip"))};
    frame.background = header.at("background");
    frame.letterbox = header.at("letterbox");
    frame.hasTerrain = header.at("hasTerrain");
    frame.poses = blobs[2];
    if (const auto fog = header.find("fog"); fog != header.end()) {
        frame.fog = Fog{fog->at("colour"), floatOf(fog->value("near", Json())), floatOf(fog->value("far", Json())),
                        floatOf(fog->value("density", Json()))};
    }
    for (int column = 0; column < 4; ++column)
        frame.ambient.setColumn(column, {vectorOf(header.at("ambient"), std::size_t{3} * column), 0});
    for (const Json& lamp : header.at("lamps"))
        frame.lamps.push_back(lampOf(lamp));

    const auto count = [&](auto which) { return std::count_if(frame.lamps.begin(), frame.lamps.end(), which); };
    const auto directional = count([](const Lamp& lamp) { return lamp.kind == Lamp::Kind::Directional; });
    require(directional <= Lamp::kMaxDirectional && std::ssize(frame.lamps) - directional <= Lamp::kMaxLocal
                && count([](const Lamp& lamp) { return lamp.shadow.has_value(); }) <= Lamp::kMaxShadows,
            "light count");
    return frame;
}

void require(bool condition, const char* what)
{
    if (!condition)
        throw std::invalid_argument(what);
}

} // namespace tsumiki
