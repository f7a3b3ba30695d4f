#include "tests/files/Glb.h"

#include "media/GltfJson.h"
#include "tests/files/Samples.h"

namespace tsumiki {

Glb Glb::banner()
{
    Glb glb;
    glb.json.update(Json::parse(R"({
        "extensionsUsed": ["KHR_materials_unlit"],
        "scene": 0,
        "scenes": [{"nodes": [0, 1]}],
        "nodes": [{"name": "cloth", "mesh": 0, "skin": 0}, {"name": "bone"}],
        "skins": [{"joints": [1]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}, "extensions": {"KHR_materials_unlit": {}}}],
        "textures": [{"source": 0}]
    })"));
    QImage paint(2, 2, QImage::Format_RGB32);
    paint.fill(0xff6633);
    glb.json["images"][0] = {{"bufferView", glb.addView(pngOf(paint))}, {"mimeType", "image/png"}};

    Json attributes;
    attributes["POSITION"] = glb.addFloats("VEC3", {-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, -1, 0, 1, 1, 0, -1, 1, 0});
    attributes["TEXCOORD_0"] = glb.addFloats("VEC2", std::vector<float>(12));
    attributes["WEIGHTS_0"]
        = glb.addFloats("VEC4", {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0});
    attributes["JOINTS_0"] = glb.json["accessors"].size();
    const Json joints{
        {"bufferView", glb.addView(QByteArray(24, '\0'))}, {"componentType", 5121}, {"count", 6}, {"type", "VEC4"}};
    glb.json["accessors"].push_back(joints);
    glb.json["meshes"][0]["primitives"][0] = {{"attributes", attributes}, {"material", 0}};

    for (const float lift : {0.0F, 2.0F}) {
        Json clip = Json::parse(R"({"channels": [{"sampler": 0, "target": {"node": 1, "path": "translation"}}]})");
        clip["name"] = lift == 0 ? "idle" : "walk";
        clip["samplers"][0]
            = {{"input", glb.addFloats("SCALAR", {0, 1})}, {"output", glb.addFloats("VEC3", {0, lift, 0, 0, lift, 0})}};
        glb.json["animations"].push_back(clip);
    }
    return glb;
}

Glb Glb::hills(int side)
{
    std::vector<float> points;
    std::vector<quint32> indices;
    for (int at = 0; at < side * side; ++at) {
        const int row = at / side;
        points.insert(points.end(),
                      {static_cast<float>(at % side), 9 * std::sin(at % side / 40.0F), static_cast<float>(row)});
        if (const auto corner = static_cast<quint32>(at); at % side < side - 1 && row < side - 1)
            indices.insert(indices.end(),
                           {corner, corner + side, corner + 1, corner + 1, corner + side, corner + side + 1});
    }
    Glb glb;
    glb.json.update(Json::parse(R"({"scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}]})"));
    const int positions = glb.addFloats("VEC3", points);
    const int view = glb.addView(QByteArray(reinterpret_cast<const char*>(indices.data()), std::ssize(indices) * 4));
    glb.json["accessors"].push_back(
        {{"bufferView", view}, {"componentType", 5125}, {"count", indices.size()}, {"type", "SCALAR"}});
    glb.json["meshes"][0]["primitives"][0] = {{"attributes", {{"POSITION", positions}}}, {"indices", 1}};
    return glb;
}

Glb Glb::person(const QStringList& names, double left)
{
    Glb glb = banner();
    glb.json.erase("animations");
    Json& nodes = glb.json["nodes"];
    nodes[1] = {{"name", names[0]}, {"translation", {0, 1, 0}}, {"children", {2, 4, 6, 8}}};
    for (int limb = 0; limb < 4; ++limb) {
        const double side = limb % 2 == 0 ? left : -left;
        nodes.push_back({{"name", names[1 + 2 * limb]},
                         {"translation", {0.2 * side, limb < 2 ? 0.5 : 0, 0}},
                         {"children", {3 + 2 * limb}}});
        nodes.push_back(
            {{"name", names[2 + 2 * limb]}, {"translation", {limb < 2 ? 0.3 * side : 0, limb < 2 ? 0 : -0.5, 0}}});
    }
    return glb;
}

Glb Glb::blinker()
{
    Glb glb = ofBoxes({{0, 0, 0, 1, 1, 1}});
    glb.json["extensionsUsed"] = {"KHR_node_visibility", "KHR_animation_pointer"};
    glb.json["scenes"][0]["nodes"] = {0, 1, 3};
    glb.json["nodes"] = Json::parse(R"([{"mesh": 0},
        {"children": [2], "extensions": {"KHR_node_visibility": {"visible": false}}},
        {"mesh": 0, "translation": [5, 0, 0], "extensions": {"KHR_node_visibility": {"visible": true}}},
        {"mesh": 0, "scale": [9, 9, 9], "extensions": {"KHR_node_visibility": {"visible": false}}}])");
    const Json sampler{{"input", glb.addFloats("SCALAR", {0, 1})}, {"output", glb.addFloats("SCALAR", {0, 1})}};
    glb.json["animations"] = Json::parse(R"([{"channels": [{"sampler": 0, "target": {"path": "pointer", "extensions":
        {"KHR_animation_pointer": {"pointer": "/nodes/3/extensions/KHR_node_visibility/visible"}}}}]}])");
    glb.json["animations"][0]["samplers"][0] = sampler;
    return glb;
}

Glb Glb::vrm(bool isOld)
{
    const QStringList bones{"hips",         "leftUpperArm", "leftLowerArm",  "rightUpperArm", "rightLowerArm",
                            "leftUpperLeg", "leftLowerLeg", "rightUpperLeg", "rightLowerLeg"};
    Glb vrm = person(QString("abcdefghi").split("", Qt::SkipEmptyParts), isOld ? -1 : 1);
    const char* extension = isOld ? "VRM" : "VRMC_vrm";
    Json human;
    for (int bone = 0; bone < bones.size(); ++bone)
        (isOld ? human[bone] : human[bones[bone].toStdString()])
            = isOld ? Json{{"bone", bones[bone]}, {"node", bone + 1}} : Json{{"node", bone + 1}};
    vrm.json["extensionsUsed"].push_back(extension);
    vrm.json["extensions"][extension] = {
        {"humanoid", {{"humanBones", human}}},
        {"meta", Json::parse(isOld ? R"({"commercialUssageName": "Disallow"})" : R"({"allowRedistribution": false})")}};
    return vrm;
}

Glb Glb::ofBoxes(const std::vector<std::array<float, 6>>& boxes)
{
    // Each bit of a corner says which end of an axis it is at.
    constexpr std::array<std::array<int, 4>, 6> faces{
        {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}};
    std::vector<float> points;
    for (const auto& box : boxes) {
        for (const auto& face : faces) {
            for (const int corner : {face[0], face[1], face[2], face[0], face[2], face[3]}) {
                for (int axis = 0; axis < 3; ++axis)
                    points.push_back(box[axis + 3 * ((corner >> axis) & 1)]);
            }
        }
    }
    Glb glb;
    glb.json.update(Json::parse(R"({"scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}]})"));
    const int positions = glb.addFloats("VEC3", points);
    glb.json["meshes"][0]["primitives"][0] = {{"attributes", {{"POSITION", positions}}}};
    return glb;
}

int Glb::addView(const QByteArray& bytes)
{
    json["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", binary.size()}, {"byteLength", bytes.size()}});
    binary += bytes.leftJustified((bytes.size() + 3) / 4 * 4, '\0');
    json["buffers"][0]["byteLength"] = binary.size();
    return static_cast<int>(json["bufferViews"].size()) - 1;
}

int Glb::addFloats(const char* type, const std::vector<float>& values)
{
    const std::size_t width = type[0] == 'S' ? 1 : type[3] - '0';
    const int view = addView(QByteArray(reinterpret_cast<const char*>(values.data()), std::ssize(values) * 4));
    Json accessor{{"bufferView", view}, {"componentType", 5126}, {"count", values.size() / width}, {"type", type}};
    std::vector<float> least(values.begin(), values.begin() + static_cast<std::ptrdiff_t>(width));
    std::vector<float> most = least;
    for (std::size_t at = 0; at < values.size(); ++at) {
        least[at % width] = std::min(least[at % width], values[at]);
        most[at % width] = std::max(most[at % width], values[at]);
    }
    accessor.update({{"min", least}, {"max", most}});
    json["accessors"].push_back(accessor);
    return static_cast<int>(json["accessors"].size()) - 1;
}

QByteArray Glb::bytes() const
{
    return gltf::joinGlb(json, binary);
}

} // namespace tsumiki
