#pragma once

#include "desktop/render/MeshMaterial.h"
#include "player/drawing/Clearing.h"
#include "player/drawing/Lamps.h"
#include "player/drawing/Lens.h"
#include "project/model/Map.h"

#include <QMatrix4x4>
#include <QSize>

#include <memory>

/// What the scene sends a window to draw. Every reader checks what it is given, and throws `std::exception` for
/// anything that would be unsafe to hand to the graphics driver.
namespace tsumiki {

struct Geometry {
    enum class Primitive { Triangles, Lines, Points };
    /// Position and normal, two sets of UVs, and a colour with opacity. Terrain has no colour.
    static constexpr int kFullStride = 14 * sizeof(float);

    Primitive primitive = Primitive::Triangles;
    int stride = kFullStride;
    QByteArray vertices;
    /// 32 bits each.
    QByteArray indices;
    /// For each vertex, in groups of four floats: joints, weights, then two groups for each morph target.
    QByteArray deformations;
    /// Each triangle has one normal all over, as a box's do.
    bool isFaceted = false;
    /// Grows when the content is replaced.
    int revision = 0;

    qsizetype vertexCount() const { return vertices.size() / stride; }
    qsizetype triangleCount() const { return primitive == Primitive::Triangles ? indices.size() / 12 : 0; }
};

struct Image {
    enum class Format { Bytes, Floats };

    QSize size;
    /// RGBA.
    QByteArray pixels;
    Format format = Format::Bytes;
    int revision = 0;
};

/// Groups of four floats as an image, for a shader to index.
Image tableOf(const QByteArray& floats);

/// Three rows of a matrix, a colour with opacity, and the places of the instance's bones and morph weights, or of a
/// sprite's frame in its sheet.
struct Instance {
    std::array<QVector4D, 3> rows{QVector4D(1, 0, 0, 0), QVector4D(0, 1, 0, 0), QVector4D(0, 0, 1, 0)};
    QVector4D colour{1, 1, 1, 1};
    QVector4D data;
};

/// Instances that draw in one call.
struct Batch {
    using Flag = player::batch::Flag;
    using enum player::batch::Flag;

    std::shared_ptr<const Geometry> geometry;
    std::shared_ptr<const MeshMaterial> material;
    int flags = 0;
    /// `Instance` after `Instance`.
    QByteArray instances;

    bool has(Flag flag) const { return (flags & flag) != 0; }
    qsizetype count() const { return instances.size() / qsizetype{sizeof(Instance)}; }
};

struct Shadow {
    QMatrix4x4 worldToClip;
    float near = 0;
    float far = 0;
    int size = 0;
    float bias = 0;
    float normalBias = 0;
    float strength = 1;
};

struct Lamp {
    using Kind = player::LampKind;
    static constexpr int kMaxDirectional = 4;
    static constexpr int kMaxLocal = 8;
    static constexpr int kMaxShadows = 4;

    Kind kind = Kind::Directional;
    QVector3D colour;
    QVector3D position;
    /// Toward the light.
    QVector3D axis;
    float range = 0;
    float decay = 0;
    /// Cosines of the angles at which a spot's light ends, and is full.
    float coneEnd = 0;
    float coneFull = 0;
    std::optional<Shadow> shadow;
};

struct Fog {
    Rgb colour = 0;
    float near = 0;
    float far = 0;
    /// Above 0 for fog that thickens with the square of distance.
    float density = 0;
};

/// The camera of a frame, in blocks.
struct Camera {
    QVector3D eye;
    /// From the world, measured from the eye, to clip space.
    QMatrix4x4 eyeToClip;

    player::Lens lens() const;
    /// The ray through a point of the view, given from -1 to 1 with y up. Its direction is `length` long.
    core::Ray rayThrough(QPointF point, int length = core::kBlock) const;
    /// The reverse, for a point in front of the camera.
    QPointF project(const QVector3D& world) const;
};

struct Frame {
    Camera camera;
    Rgb background = 0x1c2030;
    std::optional<Fog> fog;
    /// The shape of the part of the view to show, or 0 for all of it.
    double letterbox = 0;
    bool hasTerrain = true;
    /// Light from all around: this times the normal, with a 1 after it.
    QMatrix4x4 ambient;
    std::vector<Lamp> lamps;
    /// In drawing order.
    std::vector<Batch> batches;
    /// Bone matrices and morph weights, in groups of four floats.
    QByteArray poses;
    /// Of play, by which terrain moves.
    float seconds = 0;
    bool isPolished = false;
    /// Whether cells show their edges on plain colours, and on pictures.
    std::array<bool, 2> gridLines{true, false};
    player::TerrainView terrainView;

    bool isTopCamera() const { return letterbox > 0; }
};

Geometry readGeometry(const Json& header, const QByteArrayList& blobs);
Image readImage(const Json& header, const QByteArrayList& blobs);
/// All but the batches, which need the resources that they name.
Frame readFrame(const Json& header, const QByteArrayList& blobs);

/// Throws unless `condition` holds.
void require(bool condition, const char* what);

} // namespace tsumiki
