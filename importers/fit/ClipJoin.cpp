#include "importers/fit/ClipJoin.h"

#include "importers/fit/Gaits.h"
#include "media/ModelNames.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <set>

namespace tsumiki::gltf {
namespace {

/// Which of the character's nodes each that the donor's clips move is.
struct BoneMatch {
    BoneMatch(const Model& character, const Model& donor) : ours(character), theirs(donor)
    {
        QHash<QString, int> exact;
        QHash<QStringList, int> alike;
        for (int node = static_cast<int>(ours.names.size()) - 1; node >= 0; --node)
            exact[ours.names[node]] = alike[wordsOfName(ours.names[node])] = node;
        for (const Json& clip : donor.json.at("animations")) {
            for (const Json& channel : clip.at("channels")) {
                const int node = channel.at("target").at("node");
                const QString& name = theirs.names.at(node);
                if (const int found = exact.value(name, alike.value(wordsOfName(name), Rig::kNone));
                    found != Rig::kNone && !name.isEmpty())
                    nodes[node] = found;
                else if (!missing.contains(name))
                    missing << name;
            }
        }
    }

    /// Fingers and the like may be lacking.
    bool coversMost() const { return std::ssize(nodes) > 2 * missing.size(); }

    /// How much longer our bones are, if they lie along the same axes. The same names do not promise that.
    std::optional<double> scale() const
    {
        std::vector<double> ratios;
        std::size_t askew = 0;
        for (const auto& [from, to] : nodes) {
            const QVector3D mine = ours.rest[to].translation;
            const QVector3D other = theirs.rest[from].translation;
            if (mine.isNull() || other.isNull())
                continue;
            ratios.push_back(mine.length() / other.length());
            askew += QVector3D::dotProduct(mine.normalized(), other.normalized()) < 0.8F ? 1 : 0;
        }
        std::sort(ratios.begin(), ratios.end());
        return askew > ratios.size() / 4 ? std::nullopt : std::optional(ratios.empty() ? 1 : ratios[ratios.size() / 2]);
    }

    Rig ours;
    Rig theirs;
    std::map<int, int> nodes;
    QStringList missing;
};

void copyClip(Model& character, const Model& donor, const Json& original, const QString& name, const BoneMatch& match)
{
    const double scale = match.scale().value_or(1);
    Json clip{{"name", name}};
    std::map<std::size_t, std::size_t> inputs;
    std::set<std::pair<int, std::string>> moved;
    for (const Json& channel : original.at("channels")) {
        const std::string path = channel.at("target").at("path");
        const auto node = match.nodes.find(channel["target"].at("node"));
        if (node == match.nodes.end() || path == "weights" || !moved.emplace(node->second, path).second)
            continue;
        Json sampler = original.at("samplers").at(channel.at("sampler").get<std::size_t>());
        Values values = donor.read(sampler.at("output"));
        for (double& part : values.parts)
            part *= path == "translation" ? scale : 1;
        const std::size_t input = sampler.at("input");
        if (!inputs.contains(input))
            inputs[input] = character.addAccessor(donor.read(input));
        sampler.update({{"input", inputs[input]}, {"output", character.addAccessor(values)}});
        addChannel(character, clip, node->second, path, sampler);
    }
    if (clip.contains("channels"))
        character.items("animations").push_back(clip);
}

/// Those of the same name, and our own for the same role.
void dropOutdatedClips(Model& character, const QStringList& coming)
{
    const Json roles = coming.size() == 1 && guessRoles(coming).size() > 1 ? Json::object() : guessRoles(coming);
    std::erase_if(character.items("animations"), [&](const Json& clip) {
        const QString name = clip.value("name", QString());
        return coming.contains(name) || (isOurGait(clip) && roles.contains(name.toLower().toStdString()));
    });
}

} // namespace

void nameClipsAfter(Model& model, const QString& path)
{
    static const QRegularExpression nameless(
        R"(\A(.*\|)?(|mixamo\.com|Take ?\d+|Scene|Default ?Take|Unreal Take|(combined)?Anim(ation)?([_ ].*)?|Layer\d|(Armature)?Action(\.\d+)?)\z)",
        QRegularExpression::CaseInsensitiveOption);
    std::vector<Json*> clips;
    for (Json& clip : model.items("animations")) {
        if (clip.value("name", QString()).contains(nameless))
            clips.push_back(&clip);
    }
    // Mixamo adds a still `Take 001`. Unity's habit is `Hero@Walk.fbx`.
    if (clips.size() == 2)
        std::erase_if(clips, [](const Json* clip) { return clip->value("name", "") == "Take 001"; });
    if (clips.size() == 1)
        (*clips[0])["name"] = QFileInfo(path).completeBaseName().section('@', -1);
}

QStringList missingBones(const Model& character, const Model& donor)
{
    return BoneMatch(character, donor).missing;
}

bool sharesSkeleton(const Model& character, const Model& donor)
{
    return BoneMatch(character, donor).coversMost();
}

QStringList joinClips(Model& character, const Model& donor)
{
    const BoneMatch match(character, donor);
    const std::optional<Humanoid> from = Humanoid::of(donor);
    const std::optional<Humanoid> to = Humanoid::of(character);
    const bool carriesOver = from && to && !(match.coversMost() && match.scale());
    if (!carriesOver && !match.coversMost())
        return {};
    QStringList names = ModelNames(donor.json).clips;
    dropOutdatedClips(character, names);
    for (qsizetype index = 0; index < names.size(); ++index) {
        const Json& clip = donor.json["animations"][index];
        if (carriesOver && from && to) {
            const ClipPlayer player(donor, clip);
            to->addClip(character, names[index], player.seconds(),
                        [&](double time) { return from->humanPoseOf(player.poseAt(time, from->rig().rest)); });
        } else {
            copyClip(character, donor, clip, names[index], match);
        }
    }
    if (!carriesOver && !match.missing.isEmpty())
        character.note(fill(Text::tr("It has no bones called %1, so the clips move it without them."),
                            match.missing.mid(0, 8).join(", ")));
    return names;
}

} // namespace tsumiki::gltf
