#include "media/ModelNames.h"

#include "media/GltfJson.h"

#include <QRegularExpression>

namespace tsumiki {
namespace {

/// What people call each of `kClipRoles`, the surest first.
const std::array<QStringList, kClipRoles.size()>& wordsOfRoles()
{
    static const std::array<QStringList, kClipRoles.size()> words{{
        {"idle", "待機", "アイドル", "idling", "stand", "standing", "立ち", "wait", "breathing", "survey"},
        {"walk", "walking", "歩", "ウォーク", "move", "moving", "移動", "swim", "swimming", "fly", "flying"},
        {"run", "running", "走", "jog", "jogging", "sprint", "gallop", "dash", "ダッシュ"},
        {"jump", "jumping", "ジャンプ", "跳"},
        {"fall", "falling", "落下", "airborne"},
        {"attack", "攻撃", "attacking", "slash", "chop", "punch", "swing", "bite", "kick", "shoot"},
        {"hurt", "ダメージ", "被弾", "hit", "damage", "damaged"},
    }};
    return words;
}

/// Japanese has no spaces, so there a part of a word counts.
qsizetype rankIn(const QStringList& known, const QString& word)
{
    const auto found = std::find_if(known.begin(), known.end(), [&](const QString& each) {
        return each[0].unicode() < 0x80 ? word == each : word.contains(each);
    });
    return found == known.end() ? -1 : found - known.begin();
}

/// The lower the likelier. Every other word counts against a clip, and most of all one that makes it another motion.
std::optional<qsizetype> doubtOf(const QStringList& words, std::size_t role)
{
    static const QStringList harmless{"loop", "cycle", "anim", "animation", "action", "forward", "fwd", "normal"};
    static const QStringList misleading{"back",  "backward", "backwards", "left", "right", "strafe",
                                        "start", "end",      "land",      "to",   "up",    "crouch",
                                        "sit",   "lie",      "death",     "turn", "stop"};
    std::optional<qsizetype> best;
    qsizetype others = 0;
    for (const QString& word : words) {
        const auto isOfRole = [&](const QStringList& known) { return rankIn(known, word) >= 0; };
        if (const qsizetype rank = rankIn(wordsOfRoles()[role], word); rank >= 0)
            best = std::min(best.value_or(rank), rank);
        else if (misleading.contains(word) || std::any_of(wordsOfRoles().begin(), wordsOfRoles().end(), isOfRole))
            others += 30;
        else if (word.size() > 1 && !word[0].isDigit() && !harmless.contains(word))
            others += 4;
    }
    return best ? std::optional(*best + others) : std::nullopt;
}

} // namespace

ModelNames::ModelNames(const Json& gltf)
{
    const auto nameOf = [](const Json& item) {
        return item.contains("name") && item["name"].is_string() ? item["name"].get<QString>() : QString();
    };
    for (const Json& clip : gltf::listOf(gltf, "animations"))
        clips << (nameOf(clip).isEmpty() ? "animation_" + QString::number(clips.size()) : nameOf(clip));
    for (const Json& node : gltf::listOf(gltf, "nodes")) {
        if (node.contains("mesh") && !nameOf(node).isEmpty())
            parts << nameOf(node);
    }
    parts.removeDuplicates();
}

ModelNames ModelNames::ofGlb(const QByteArray& glb)
try {
    return ModelNames(gltf::splitGlb(glb).json);
} catch (const std::exception&) {
    return {};
}

QStringList wordsOfName(const QString& name)
{
    static const QRegularExpression word(R"(\d+|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[^\x00-\x7f]+)");
    static const QRegularExpression prefix(R"(\A(.*[|:]|mixamorig\d*))");
    QStringList words;
    for (const QRegularExpressionMatch& match :
         word.globalMatch(name.normalized(QString::NormalizationForm_KC).remove(prefix)))
        words << match.captured().toLower();
    return words;
}

Json guessRoles(const QStringList& clips)
{
    std::vector<std::pair<QString, QStringList>> motions;
    for (const QString& clip : clips) {
        // FBX from Blender or Maya may end in a layer, as in `Armature|Walk|BaseLayer`.
        static const QRegularExpression layer(R"(\|Base ?Layer\z)");
        if (const QStringList words = wordsOfName(QString(clip).remove(layer));
            !words.contains("pose") && !words.contains("tpose"))
            motions.emplace_back(clip, words);
    }
    Json roles = Json::object();
    for (std::size_t role = 0; role < kClipRoles.size(); ++role) {
        qsizetype least = std::numeric_limits<qsizetype>::max();
        for (const auto& [clip, words] : motions) {
            if (const qsizetype doubt = doubtOf(words, role).value_or(least); doubt < least) {
                least = doubt;
                roles[kClipRoles[role]] = clip;
            }
        }
    }
    // A fish swims where it is too, and a lone clip that says nothing is better than a T-pose.
    static const QRegularExpression hovers("swim|fly", QRegularExpression::CaseInsensitiveOption);
    if (roles.empty() && motions.size() == 1)
        roles = {{"idle", motions.front().first}, {"walk", motions.front().first}};
    else if (!roles.contains("idle") && roles.value("walk", QString()).contains(hovers))
        roles.emplace("idle", roles.value("walk", QString()));
    return roles;
}

} // namespace tsumiki
