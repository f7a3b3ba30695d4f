#include "player/drawing/Variants.h"

#include <algorithm>

namespace tsumiki::player {
namespace {

/// Far lights give a flat, matt face of one colour the same shade all over, so its corners are enough.
bool shadesEvenly(const BatchFeatures& batch)
{
    const bool isMatt = batch.shading == Shading::Lambert
        || (batch.shading == Shading::Standard && batch.roughness >= 0.8 && batch.metalness == 0);
    const bool isPlain = !batch.hasVertexColours
        && std::all_of(batch.maps.begin(), batch.maps.end(), [](MapUse use) { return use == MapUse::None; });
    return isTerrain(batch.shading)
        || (isMatt && isPlain && batch.isFaceted && !batch.isFlat && batch.hidesBack && !batch.deforms);
}

std::string inCapitals(std::string word)
{
    for (char& letter : word)
        letter = static_cast<char>(letter - 'a' + 'A');
    return word;
}

} // namespace

std::string definesFor(const BatchFeatures& batch, const SceneFeatures& scene)
{
    std::string defines;
    const auto define = [&](const std::string& name, bool isWanted = true) {
        if (isWanted)
            defines += "#define " + name + '\n';
    };

    define("DEFORMS", batch.deforms);
    define("TESTS_ALPHA", batch.testsAlpha);
    define("IS_SHEET", batch.isSheet);
    define("DRAWS_POINTS", batch.drawsPoints);
    for (std::size_t slot = 0; slot < batch.maps.size(); ++slot) {
        const bool cutsHoles = batch.testsAlpha && slot < 2;
        if (batch.maps[slot] != MapUse::None && (!scene.castsShadows || cutsHoles))
            define("HAS_" + inCapitals(kMapNames[slot]) + "_MAP "
                   + (batch.maps[slot] == MapUse::Srgb ? "toLinear" : ""));
    }
    if (scene.castsShadows) {
        define("SHARES_ATLAS", scene.sharesAtlas);
        return defines + "#define CASTS_SHADOW\n";
    }

    const bool isShadowed = batch.receivesShadow && scene.lampsWithShadows != scene.lamps;
    if (batch.shading != Shading::Unlit && batch.shading != Shading::Sky) {
        define("ADD_LAMPS " + (isShadowed ? scene.lampsWithShadows : scene.lamps));
        define("SHARES_ATLAS", isShadowed && scene.sharesAtlas);
        define("SOFTENS_SHADOWS", isShadowed && scene.softensShadows);
        define("IS_FLAT", batch.isFlat);
    }
    define("IS_PHONG", batch.shading == Shading::Phong);
    define("IS_STANDARD", batch.shading == Shading::Standard);
    define("IS_SKY", batch.shading == Shading::Sky);
    define("IS_TERRAIN", isTerrain(batch.shading));
    define("IS_PAINTED", batch.shading == Shading::PaintedTerrain);
    define("IS_FAR", batch.shading == Shading::FarTerrain);
    define("SHADES_CORNERS", scene.shadesCorners && isTerrain(batch.shading) && batch.shading != Shading::FarTerrain);
    define("SHOWS_EDGES", isTerrain(batch.shading) && (scene.showsCellEdges || scene.marksCells));
    define("MARKS_CELLS", isTerrain(batch.shading) && scene.marksCells);
    define("IS_BLENDED", isTerrain(batch.shading) && batch.isBlended);
    define("LIT_AT_VERTICES", shadesEvenly(batch) && !isShadowed && !scene.hasLocalLamps);
    define("HAS_VERTEX_COLOURS", batch.hasVertexColours);
    define("HAS_FOG", scene.hasFog && batch.takesFog);
    return defines;
}

bool isFaceted(std::span<const float> vertices, std::size_t stride, std::span<const std::uint32_t> indices)
{
    const auto haveOneNormal = [&](std::size_t a, std::size_t b) {
        const auto normal = vertices.subspan(indices[a] * stride + 3, 3);
        return std::equal(normal.begin(), normal.end(), vertices.subspan(indices[b] * stride + 3).begin());
    };
    for (std::size_t first = 0; first + 2 < indices.size(); first += 3) {
        if (!haveOneNormal(first, first + 1) || !haveOneNormal(first, first + 2))
            return false;
    }
    return true;
}

} // namespace tsumiki::player
