#include "desktop/render/MeshMaterial.h"

#include <algorithm>

namespace tsumiki {
namespace {

template<typename Enum> Enum enumOf(const Json& value, Enum last)
{
    return static_cast<Enum>(std::clamp(value.get<int>(), 0, static_cast<int>(last)));
}

/// In the order of `Textures.describe`.
TextureMap mapOf(const Json& values)
{
    const auto wrap = [&](int index) { return enumOf(values.at(index), Sampling::Wrap::Mirror); };
    const auto flag = [&](int index) { return values.at(index) != 0; };
    const auto row = [&](int index) { return QVector3D(values.at(index), values.at(index + 1), values.at(index + 2)); };
    return {values.at(0), {wrap(1), wrap(2), flag(3), flag(4), flag(5)}, flag(6), values.at(7), row(8), row(11)};
}

} // namespace

MeshMaterial readMaterial(const Json& header)
{
    const auto flag = [&](const char* key) { return header.at(key) != 0; };
    const auto colour = [&](const std::string& key) {
        return QVector3D(header.at(key + 'R'), header.at(key + 'G'), header.at(key + 'B'));
    };
    MeshMaterial material{
        .shading = enumOf(header.at("shading"), MeshMaterial::Shading::Sky),
        .blend = enumOf(header.at("blend"), MeshMaterial::Blend::Multiply),
        .depthTest = flag("depthTest"),
        .depthWrite = flag("depthWrite"),
        .depthShift = header.at("depthShift"),
        .isBackdrop = flag("isBackdrop"),
        .isSheet = flag("isSheet"),
        .isFlat = flag("flat"),
        .hasVertexColours = flag("vertexColours"),
        .takesFog = flag("fog"),
        .alphaTest = header.at("alphaTest"),
        .emissive = colour("emissive"),
        .specular = colour("specular"),
        .shininess = header.at("shininess"),
        .roughness = header.at("roughness"),
        .metalness = header.at("metalness"),
        .normalScale = QVector2D(header.at("normalX"), header.at("normalY")),
        .occlusion = header.at("occlusion"),
        .pointSize = header.at("pointSize"),
        .pointsShrink = flag("pointsShrink"),
        .maps = {},
    };
    for (const Json& map : header.at("maps"))
        material.maps.at(map.at(14).get<int>()) = mapOf(map);
    return material;
}

} // namespace tsumiki
