#include "importers/fit/Vrm.h"

#include "importers/fit/Humanoid.h"
#include "importers/fit/ModelLoad.h"

namespace tsumiki::gltf {
namespace {

/// What a VRM that says nothing means: 1.0's by its schema, and 0.x's as UniVRM reads it. Some keys are misspelt there.
Json defaultVrmTerms(bool isOld)
{
    if (isOld) {
        return {{"licenseName", "Redistribution_Prohibited"},
                {"allowedUserName", "OnlyAuthor"},
                {"commercialUssageName", "Disallow"},
                {"violentUssageName", "Disallow"},
                {"sexualUssageName", "Disallow"}};
    }
    return {{"licenseUrl", "https://vrm.dev/licenses/1.0/"},
            {"avatarPermission", "onlyAuthor"},
            {"commercialUsage", "personalNonProfit"},
            {"allowExcessivelyViolentUsage", false},
            {"allowExcessivelySexualUsage", false},
            {"allowPoliticalOrReligiousUsage", false},
            {"allowAntisocialOrHateUsage", false},
            {"allowRedistribution", false},
            {"modification", "prohibited"},
            {"creditNotation", "required"}};
}

/// What `meta` has under any of those keys.
QStringList vrmValuesOf(const Json& meta, const std::vector<const char*>& keys)
{
    constexpr int longest = 500;
    QStringList values;
    for (const char* key : keys) {
        for (const Json& value : meta.value(key, Json()))
            values << (value.is_string()   ? value.get<QString>().simplified().left(longest)
                           : value == true ? "Allow"
                                           : "Disallow");
    }
    values.removeAll(QString());
    values.removeDuplicates();
    return values;
}

QString vrmLicenceOf(const Json& meta)
{
    QStringList parts = vrmValuesOf(meta, {"licenseName"}).replaceInStrings("_", " ");
    parts.removeAll("Other");
    return (parts + vrmValuesOf(meta, {"licenseUrl", "otherLicenseUrl", "otherPermissionUrl"})).join(", ");
}

QStringList vrmTermLinesOf(const Json& meta)
{
    const std::vector<std::pair<QString, std::vector<const char*>>> facts{
        {Text::tr("Title: %1"), {"title", "name"}},
        {Text::tr("Author: %1"), {"author", "authors"}},
        {Text::tr("Copyright: %1"), {"copyrightInformation"}},
        {Text::tr("Contact: %1"), {"contactInformation"}},
        {Text::tr("Based on: %1"), {"reference", "references"}},
        {Text::tr("Others' work in it: %1"), {"thirdPartyLicenses"}},
    };
    const std::vector<std::pair<QString, std::vector<const char*>>> permissions{
        {Text::tr("Who may use it: %1"), {"allowedUserName", "avatarPermission"}},
        {Text::tr("Commercial use: %1"), {"commercialUssageName", "commercialUsage"}},
        {Text::tr("Violence: %1"), {"violentUssageName", "allowExcessivelyViolentUsage"}},
        {Text::tr("Sexual content: %1"), {"sexualUssageName", "allowExcessivelySexualUsage"}},
        {Text::tr("Politics and religion: %1"), {"allowPoliticalOrReligiousUsage"}},
        {Text::tr("Antisocial or hateful content: %1"), {"allowAntisocialOrHateUsage"}},
        {Text::tr("Redistribution, which sharing a game is: %1"), {"allowRedistribution"}},
        {Text::tr("Modification: %1"), {"modification"}},
        {Text::tr("Credit: %1"), {"creditNotation"}},
    };
    const QHash<QString, QString> words{
        {"allow", Text::tr("allowed")},
        {"disallow", Text::tr("not allowed")},
        {"prohibited", Text::tr("not allowed")},
        {"onlyauthor", Text::tr("only its author")},
        {"explicitlylicensedperson", Text::tr("only those whom its author allows")},
        {"onlyseparatelylicensedperson", Text::tr("only those whom its author allows")},
        {"everyone", Text::tr("everyone")},
        {"personalnonprofit", Text::tr("only by individuals, and not for profit")},
        {"personalprofit", Text::tr("only by individuals")},
        {"corporation", Text::tr("allowed")},
        {"allowmodification", Text::tr("allowed, but not to pass on")},
        {"allowmodificationredistribution", Text::tr("allowed")},
        {"required", Text::tr("required")},
        {"unnecessary", Text::tr("not required")},
    };
    QStringList lines;
    for (const auto& [sentence, keys] : facts) {
        if (const QStringList values = vrmValuesOf(meta, keys); !values.isEmpty())
            lines << fill(sentence, values.join(", "));
    }
    if (const QString licence = vrmLicenceOf(meta); !licence.isEmpty())
        lines << fill(Text::tr("Licence: %1"), licence);
    for (const auto& [sentence, keys] : permissions) {
        for (const QString& value : vrmValuesOf(meta, keys))
            lines << fill(sentence, words.value(value.toLower(), value));
    }
    return lines;
}

/// They go where any glTF has them, which is where `Terms` looks.
void keepVrmTerms(Model& model, const Json& stated, bool isOld)
{
    Json meta = defaultVrmTerms(isOld);
    for (const auto& term : stated.items()) {
        // The numbers are those of its thumbnail, which goes.
        if (!term.value().is_number() && !term.value().is_null() && term.value() != Json(""))
            meta[term.key()] = term.value();
    }
    const auto textOf = [&](const std::vector<const char*>& keys) { return vrmValuesOf(meta, keys).join(", "); };
    Json& asset = model.json["asset"];
    if (const QString copyright = textOf({"copyrightInformation", "thirdPartyLicenses"}); !copyright.isEmpty())
        asset["copyright"] = copyright;
    asset["extras"] = {{"title", textOf({"title", "name"})},
                       {"author", textOf({"author", "authors"})},
                       {"license", vrmLicenceOf(meta)},
                       {"vrm", meta}};
    model.changes << vrmTermLinesOf(meta);
}

/// Whether a material has one of VRM's own shaders. Those ignore the vertices' colours, and are not metal.
bool hasVrmShader(Model& model, const Json& vrm, std::size_t material)
{
    const Json& old = listOf(vrm, "materialProperties");
    return model.items("materials").at(material).contains(Json::json_pointer("/extensions/VRMC_materials_mtoon"))
        || (material < old.size() && old[material].value("shader", "").starts_with("VRM/"));
}

/// Expressions are most of a VRoid's size, and nothing here plays them.
void dropExpressions(Model& model)
{
    const auto isShaped = [](const Json& item) {
        return std::ranges::any_of(listOf(item, "weights"), [](const Json& weight) { return weight != 0; });
    };
    // Unless its resting shape, or a clip, is made of them.
    const auto isWeighted = [](const Json& channel) { return channel.at("target").value("path", "") == "weights"; };
    const auto movesWeights
        = [&](const Json& clip) { return std::ranges::any_of(listOf(clip, "channels"), isWeighted); };
    if (std::ranges::any_of(model.items("meshes"), isShaped) || std::ranges::any_of(model.items("nodes"), isShaped)
        || std::ranges::any_of(model.items("animations"), movesWeights))
        return;
    for (Json* primitive : model.primitives())
        primitive->erase("targets");
    for (const char* collection : {"meshes", "nodes"}) {
        for (Json& item : model.items(collection))
            item.erase("weights");
    }
}

void dropWhatVrmShadersIgnore(Model& model, const Json& vrm)
{
    for (Json* primitive : model.primitives()) {
        if (primitive->contains("material") && hasVrmShader(model, vrm, primitive->at("material")))
            primitive->at("attributes").erase("COLOR_0");
    }
    for (std::size_t index = 0; index < model.items("materials").size(); ++index) {
        if (!hasVrmShader(model, vrm, index))
            continue;
        Json& material = model.items("materials")[index];
        material.erase("normalTexture");
        material["pbrMetallicRoughness"]["metallicFactor"] = 0;
    }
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
    dropExpressions(model);
    dropWhatVrmShadersIgnore(model, vrm);
    for (const char* list : {"extensionsUsed", "extensionsRequired"})
        std::erase_if(model.items(list), [](const Json& name) { return name.get<std::string>().starts_with("VRM"); });
    model.note(Text::tr("Converted from VRM, without its expressions, gaze, toon shading, outlines, constraints and "
                        "swaying hair. Keep to its terms:"));
    keepVrmTerms(model, vrm.value("meta", Json::object()), isOld);
}

} // namespace tsumiki::gltf
