#pragma once

#include "common/Json.h"
#include "player/drawing/Variants.h"

#include <QVector2D>
#include <QVector3D>

#include <array>
#include <memory>
#include <optional>

namespace tsumiki {

struct Image;

struct Sampling {
    enum class Wrap { Clamp, Repeat, Mirror };

    Wrap across = Wrap::Clamp;
    Wrap down = Wrap::Clamp;
    bool sharpNear = true;
    bool sharpFar = true;
    bool mipmaps = false;

    bool operator==(const Sampling&) const = default;
};

struct TextureMap {
    int image = 0;
    Sampling sampling;
    bool isSrgb = false;
    int uvSet = 0;
    QVector3D toU;
    QVector3D toV;
};

/// How a batch is shaded. Colour and opacity belong to each instance. `materials.ts` has the same numbers.
struct MeshMaterial {
    using Shading = player::Shading;
    enum class Blend { None, Normal, Add, Subtract, Multiply };

    Shading shading = Shading::Unlit;
    Blend blend = Blend::None;
    bool depthTest = true;
    bool depthWrite = true;
    /// -1 draws it just in front of what lies in the same plane, and 1 just behind.
    float depthShift = 0;
    bool isBackdrop = false;
    /// Each instance shows the part of the colour map that its data names, pixel for pixel.
    bool isSheet = false;
    bool isFlat = false;
    bool hasVertexColours = false;
    bool takesFog = true;
    float alphaTest = 0;
    QVector3D emissive;
    QVector3D specular;
    float shininess = 0;
    float roughness = 1;
    float metalness = 0;
    QVector2D normalScale;
    float occlusion = 1;
    float pointSize = 1;
    bool pointsShrink = false;
    std::array<std::optional<TextureMap>, player::kMapNames.size()> maps;
    /// Terrain's own: the two parts of its `TileAtlas`, and the x and z of its map's first corner.
    std::shared_ptr<const Image> atlas = {};
    std::shared_ptr<const Image> pictures = {};
    QVector2D corner = {};
};

/// Throws `std::exception` for a malformed one.
MeshMaterial readMaterial(const Json& header);

} // namespace tsumiki
