#include "importers/fit/Extensions.h"

#include "importers/fit/Visibility.h"

#include <draco/compression/decode.h>

namespace tsumiki::gltf {
namespace {

Json extensionOf(const Json& owner, const char* name)
{
    return owner.value("extensions", Json::object()).value(name, Json());
}

Values valuesOf(const draco::Mesh& mesh, const draco::PointAttribute& attribute, const Json& accessor)
{
    Values values{accessor.at("type"), {}};
    const std::size_t width = values.width();
    const bool isScaled = accessor.value("normalized", false) && !attribute.normalized();
    const double scale = !isScaled ? 1 : accessor.at("componentType") == kUnsignedByte ? 255 : 65535;
    values.parts.resize(mesh.num_points() * width);
    for (draco::PointIndex point(0); point < mesh.num_points(); ++point)
        attribute.ConvertValue<double>(attribute.mapped_index(point), static_cast<int8_t>(width),
                                       &values.parts[point.value() * width]);
    for (double& part : values.parts)
        part /= scale;
    return values;
}

void decodeDraco(Model& model, Json& primitive)
{
    const Json packing = extensionOf(primitive, "KHR_draco_mesh_compression");
    if (packing.is_null())
        return;
    const QByteArray packed = model.views.at(packing.at("bufferView"));
    draco::DecoderBuffer buffer;
    buffer.Init(packed.constData(), packed.size());
    const auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok())
        throw Fault(fill(Text::tr("its %1 data does not decode"), "Draco"));

    const draco::Mesh& mesh = *decoded.value();
    for (const auto& member : packing.at("attributes").items()) {
        const draco::PointAttribute* attribute = mesh.GetAttributeByUniqueId(member.value());
        if (!attribute)
            throw Fault(fill(Text::tr("its %1 data does not decode"), "Draco"));
        Json& index = primitive.at("attributes").at(member.key());
        index = model.addAccessor(valuesOf(mesh, *attribute, model.items("accessors").at(index)),
                                  member.key().starts_with("JOINTS") ? kUnsignedShort : kFloat);
    }
    std::vector<unsigned> indices;
    for (draco::FaceIndex face(0); face < mesh.num_faces(); ++face) {
        for (const draco::PointIndex& corner : mesh.face(face))
            indices.push_back(corner.value());
    }
    primitive["indices"] = model.addIndices(indices);
    primitive.erase("mode");
    model.note(fill(Text::tr("Decompressed %1."), "Draco"));
}

void dequantise(Model& model, Json& attributes)
{
    for (const auto& member : attributes.items()) {
        const bool mayBeIntegers = member.key().starts_with("JOINTS") || member.key().starts_with("WEIGHTS")
            || member.key().starts_with("COLOR");
        if (!mayBeIntegers && model.items("accessors").at(member.value()).at("componentType") != kFloat) {
            member.value() = model.addAccessor(model.read(member.value()));
            model.note(Text::tr("Turned quantised vertices into floats."));
        }
    }
}

/// Each instance becomes a child node.
void expandInstances(Model& model, std::size_t node)
{
    const Json instancing = extensionOf(model.items("nodes")[node], "EXT_mesh_gpu_instancing");
    if (instancing.is_null())
        return;
    Json::array_t copies;
    for (const auto& [attribute, key] :
         {std::pair("TRANSLATION", "translation"), {"ROTATION", "rotation"}, {"SCALE", "scale"}}) {
        if (!instancing.at("attributes").contains(attribute))
            continue;
        const Values values = model.read(instancing["attributes"][attribute]);
        copies.resize(values.count(), {{"mesh", model.items("nodes")[node].at("mesh")}});
        for (unsigned copy = 0; copy < copies.size(); ++copy)
            copies[copy][key] = values.picked({copy}).parts;
    }
    for (const Json& copy : copies) {
        model.items("nodes")[node]["children"].push_back(model.items("nodes").size());
        model.items("nodes").push_back(copy);
    }
    model.items("nodes")[node].erase("mesh");
    model.note(Text::tr("Turned instances into nodes."));
}

/// The older way to describe a surface. Its colour and texture carry over.
void adoptSpecularGlossiness(Json& material)
{
    const Json old = extensionOf(material, "KHR_materials_pbrSpecularGlossiness");
    if (old.is_null() || material.contains("pbrMetallicRoughness"))
        return;
    Json surface{{"metallicFactor", 0}, {"roughnessFactor", 1 - old.value("glossinessFactor", 1.0) / 2}};
    for (const auto& [from, to] :
         {std::pair("diffuseFactor", "baseColorFactor"), {"diffuseTexture", "baseColorTexture"}}) {
        if (old.contains(from))
            surface[to] = old[from];
    }
    material["pbrMetallicRoughness"] = surface;
}

void strip(Json& value)
{
    if (const auto extensions = value.find("extensions"); extensions != value.end() && extensions->is_object()) {
        for (auto member = extensions->begin(); member != extensions->end();)
            member = isAllowedExtension(member.key()) ? std::next(member) : extensions->erase(member);
        if (extensions->empty())
            value.erase("extensions");
    }
    if (value.is_structured())
        std::for_each(value.begin(), value.end(), strip);
}

/// Nothing for an extension that has been rewritten.
QString lossOf(const QString& name)
{
    static const QStringList rewritten{"KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_mesh_quantization",
                                       "EXT_mesh_gpu_instancing",    "EXT_texture_webp",        "KHR_texture_basisu",
                                       "KHR_node_visibility"};
    if (rewritten.contains(name))
        return {};
    if (name == "KHR_lights_punctual")
        return fill(Text::tr("Dropped %1: the model's own lights are lost."), name);
    if (name == "KHR_materials_variants")
        return fill(Text::tr("Dropped %1: only the default materials are kept."), name);
    if (name == "KHR_materials_transmission")
        return fill(Text::tr("Dropped %1: glass becomes opaque."), name);
    if (name.startsWith("KHR_materials_"))
        return fill(Text::tr("Dropped %1: surfaces lose that finish, and keep their colours and textures."), name);
    return fill(Text::tr("Dropped %1: what it added is lost."), name);
}

} // namespace

void removeExtensions(Model& model)
{
    const Json::array_t& used = model.items("extensionsUsed");
    const bool isQuantised = std::count(used.begin(), used.end(), "KHR_mesh_quantization") > 0;
    for (Json* primitive : model.primitives()) {
        decodeDraco(model, *primitive);
        if (isQuantised)
            dequantise(model, primitive->at("attributes"));
        for (std::size_t target = 0; isQuantised && target < listOf(*primitive, "targets").size(); ++target)
            dequantise(model, (*primitive)["targets"][target]);
    }
    for (std::size_t node = 0; node < model.items("nodes").size(); ++node)
        expandInstances(model, node);
    applyVisibility(model);
    std::for_each(model.items("materials").begin(), model.items("materials").end(), adoptSpecularGlossiness);
    // A channel that an extension aims somewhere has no node.
    std::size_t lostChannels = 0;
    for (Json& animation : model.items("animations"))
        lostChannels += std::erase_if(animation.at("channels").get_ref<Json::array_t&>(),
                                      [](const Json& channel) { return !channel.at("target").contains("node"); });
    if (lostChannels == 0)
        std::erase(model.items("extensionsUsed"), Json("KHR_animation_pointer"));
    std::erase_if(model.items("animations"), [](const Json& animation) { return animation["channels"].empty(); });

    for (const Json& name : used) {
        if (const QString loss = lossOf(name.get<QString>()); !isAllowedExtension(name) && !loss.isEmpty())
            model.note(loss);
    }
    for (const char* list : {"extensionsUsed", "extensionsRequired"})
        std::erase_if(model.items(list), [](const Json& name) { return !isAllowedExtension(name); });
    strip(model.json);
}

} // namespace tsumiki::gltf
