#pragma once

#include "player/Crossing.h"

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

/// Which variant of the shaders in `resources/shaders` a batch is drawn with.
namespace tsumiki::player {

namespace batch {

/// How a batch is drawn.
enum Flag {
    InView = 1,
    CastsShadow = 2,
    ReceivesShadow = 4,
    HidesFront = 8,
    HidesBack = 16,
    Mirrored = 32,
    Deforms = 64,
    HasTangents = 128,
    HasNoNormals = 256,
    /// Never sent: the scene lists such a batch twice, back faces first.
    TwoPasses = 512,
};

} // namespace batch

TSUMIKI_ENUM(Shading, Unlit, Lambert, Phong, Standard, Sky, Terrain, PaintedTerrain, FarTerrain)
TSUMIKI_ENUM(MapUse, None, Linear, Srgb)

/// A material's maps, as the shaders name them.
inline constexpr std::array kMapNames{"colour", "alpha", "emissive", "normal", "roughness", "metalness", "occlusion"};

constexpr bool isTerrain(Shading shading)
{
    return shading == Shading::Terrain || shading == Shading::PaintedTerrain || shading == Shading::FarTerrain;
}

/// What a batch asks of its shader.
struct BatchFeatures {
    Shading shading = Shading::Unlit;
    double roughness = 1;
    double metalness = 0;
    std::array<MapUse, kMapNames.size()> maps{};
    bool testsAlpha = false;
    bool isFlat = false;
    bool isSheet = false;
    bool hasVertexColours = false;
    bool takesFog = false;
    bool deforms = false;
    bool drawsPoints = false;
    bool isFaceted = false;
    bool hidesBack = false;
    bool receivesShadow = false;
    bool isBlended = false;
    TSUMIKI_FIELDS(BatchFeatures, shading, roughness, metalness, maps, testsAlpha, isFlat, isSheet, hasVertexColours,
                   takesFog, deforms, drawsPoints, isFaceted, hidesBack, receivesShadow, isBlended)
};

/// What the scene as a whole asks of every shader.
struct SceneFeatures {
    /// GLSL that adds up the lamps: with their shadows, and without.
    std::string lampsWithShadows = {};
    std::string lamps = {};
    bool hasLocalLamps = false;
    bool hasFog = false;
    bool softensShadows = false;
    bool shadesCorners = false;
    /// Whether any cells show their edges, and whether an editor may mark some.
    bool showsCellEdges = false;
    bool marksCells = false;
    /// Whether the shadow atlas has several tiles.
    bool sharesAtlas = false;
    /// Whether this is the pass that draws depths into the shadow atlas.
    bool castsShadows = false;
    TSUMIKI_FIELDS(SceneFeatures, lampsWithShadows, lamps, hasLocalLamps, hasFog, softensShadows, shadesCorners,
                   showsCellEdges, marksCells, sharesAtlas, castsShadows)
    bool operator==(const SceneFeatures&) const = default;
};

/// The `#define` lines that make the shaders do just what `batch` needs. Equal lines mean one compiled program.
std::string definesFor(const BatchFeatures& batch, const SceneFeatures& scene);

/// Whether each triangle has one normal all over, as a box's do. A vertex is `stride` floats, which start with its
/// position and its normal. Every index names one.
bool isFaceted(std::span<const float> vertices, std::size_t stride, std::span<const std::uint32_t> indices);

} // namespace tsumiki::player
