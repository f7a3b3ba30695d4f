#include "desktop/render/DrawList.h"

#include "player/Wire.h"

#include <algorithm>
#include <cmath>

namespace tsumiki {
namespace {

/// The vertex shaders have the same number.
constexpr int kTableWidth = 1024;
constexpr qsizetype kTexelBytes = 4 * sizeof(float);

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
        lamp.shadow = Shadow{matrixOf(shadow.at("matrix")), floatOf(shadow.at("near")),
                             floatOf(shadow.at("far")),     shadow.at("size").is_null() ? 0 : shadow["size"].get<int>(),
                             floatOf(shadow.at("bias")),    floatOf(shadow.at("normalBias")),
                             floatOf(shadow.at("strength"))};
    }
    return lamp;
}

} // namespace

player::Lens Camera::lens() const
{
    player::Lens lens{{eye.x(), eye.y(), eye.z()}};
    std::copy_n(eyeToClip.constData(), lens.eyeToClip.size(), lens.eyeToClip.begin());
    return lens;
}

core::Ray Camera::rayThrough(QPointF point, int length) const
{
    return lens().rayThrough(point.x(), point.y(), length);
}

QPointF Camera::project(const QVector3D& world) const
{
    return eyeToClip.map(world - eye).toPointF();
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
    const std::span floats(reinterpret_cast<const float*>(blobs[0].constData()), blobs[0].size() / sizeof(float));
    geometry.isFaceted
        = geometry.primitive == Triangles && player::isFaceted(floats, geometry.stride / sizeof(float), indices);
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
    frame.seconds = floatOf(header.at("seconds"));
    frame.isPolished = header.at("isPolished");
    frame.gridLines = header.at("gridLines");
    player::fromJson(player::memberOf(header, "terrainView"), frame.terrainView);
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

Image tableOf(const QByteArray& floats)
{
    const auto rows = static_cast<int>(floats.size() / kTexelBytes / kTableWidth + 1);
    return {
        {kTableWidth, rows}, floats.leftJustified(kTexelBytes * kTableWidth * rows, '\0', true), Image::Format::Floats};
}

void require(bool condition, const char* what)
{
    if (!condition)
        throw std::invalid_argument(what);
}

} // namespace tsumiki
