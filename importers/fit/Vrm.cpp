#include "importers/fit/Vrm.h"

#include "importers/fit/Humanoid.h"
#include "importers/fit/ModelLoad.h"

namespace tsumiki::gltf {
namespace {

/// Each term with its keys in VRM 0.x, some of which are misspelt there, and in 1.0.
QStringList termsOf(const Json& meta)
{
    const std::vector<std::pair<QString, std::vector<const char*>>> terms{
        {Text::tr("Author: %1"), {"author", "authors"}},
        {Text::tr("Licence: %1"), {"licenseName", "licenseUrl", "otherLicenseUrl"}},
        {Text::tr("Who may use it: %1"), {"allowedUserName", "avatarPermission"}},
        {Text::tr("Commercial use: %1"), {"commercialUssageName", "commercialUsage"}},
        {Text::tr("Violence: %1"), {"violentUssageName", "allowExcessivelyViolentUsage"}},
        {Text::tr("Sexual content: %1"), {"sexualUssageName", "allowExcessivelySexualUsage"}},
        {Text::tr("Redistribution, which sharing a game is: %1"), {"allowRedistribution"}},
        {Text::tr("Modification: %1"), {"modification"}},
        {Text::tr("Credit: %1"), {"creditNotation"}},
    };
    QStringList lines;
    for (const auto& [sentence, keys] : terms) {
        QStringList values;
        for (const char* key : keys) {
            for (const Json& value : meta.value(key, Json()))
                values << (value.is_string()   ? value.get<QString>().left(500)
                               : value == true ? Text::tr("allowed")
                                               : Text::tr("not allowed"));
        }
        values.removeAll(QString());
        if (!values.isEmpty())
            lines << fill(sentence, values.join(", "));
    }
    return lines;
}

/// Expressions are most of a VRoid's size, and nothing here plays them. MToon ignores the vertices' colours.
void dropWhatIsUnseen(Model& model)
{
    for (Json* primitive : model.primitives()) {
        primitive->erase("targets");
        primitive->at("attributes").erase("COLOR_0");
    }
    for (const char* collection : {"meshes", "nodes"}) {
        for (Json& item : model.items(collection))
            item.erase("weights");
    }
    dropTextures(model, [](const std::string& slot, const Json&) { return slot == "normalTexture"; });
    for (Json& material : model.items("materials"))
        material["pbrMetallicRoughness"].emplace("metallicFactor", 0);
}

} // namespace

void adoptVrm(Model& model)
{
    const Json extensions = model.json.value("extensions", Json::object());
    const bool isOld = !extensions.contains("VRMC_vrm");
    const Json vrm = extensions.value(isOld ? "VRM" : "VRMC_vrm", Json());
    if (vrm.is_null())
        return;
    const Json bones = vrm.value(Json::json_pointer("/humanoid/humanBones"), Json::object());
    for (const auto& bone : bones.items()) {
        if (const Json node = bone.value().value("node", Json()); node.is_number_unsigned())
            markHumanBone(model.items("nodes").at(node), bone.value().value("bone", bone.key()));
    }
    if (isOld)
        model.wrapScene({{"name", "root"}, {"rotation", {0, 1, 0, 0}}});
    dropWhatIsUnseen(model);
    for (const char* list : {"extensionsUsed", "extensionsRequired"})
        std::erase_if(model.items(list), [](const Json& name) { return name.get<std::string>().starts_with("VRM"); });
    const QStringList terms = termsOf(vrm.value("meta", Json::object()));
    model.json["asset"]["copyright"] = terms.join('\n');
    model.note(Text::tr("Converted from VRM, without its expressions, outlines and swaying hair. Keep to its terms:"));
    model.changes << terms;
}

} // namespace tsumiki::gltf
