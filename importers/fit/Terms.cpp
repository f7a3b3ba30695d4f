#include "importers/fit/Terms.h"

#include "media/GltfJson.h"
#include "media/SoundFile.h"
#include "project/model/AssetType.h"

#include <QRegularExpression>

namespace tsumiki {
namespace {

/// On one line.
QString statedText(const Json& owner, const char* key)
{
    constexpr int longest = 1000;
    return owner.contains(key) && owner[key].is_string() ? owner[key].get<QString>().simplified().left(longest)
                                                         : QString();
}

bool wordsForbidSharing(const QString& copyright, const QString& licence)
{
    static const QRegularExpression forbids(
        QStringList{
            R"(\b(no|not|never|don.t|cannot)\b( (be|for|to|resell|sell|copy|or),?){0,4} (re-?)?distribut)",
            R"(distribution\b[^.;:]{0,40}(:| is| are)? ?\b(prohibited|forbidden|not (allowed|permitted)))",
            "redistribution_prohibited",
            // VRoid Hub's licences are addresses that hold their terms.
            "redistribution=disallow",
            R"(\bsketchfab (free )?(standard|editorial))",
            "(配布|頒布|転載)[^。、]{0,8}(禁止|禁じ|不可|NG|お断り|ご遠慮|しないで)",
        }
            .join('|'),
        QRegularExpression::CaseInsensitiveOption);
    return copyright.contains(forbids) || licence.contains(forbids)
        || (licence.isEmpty() && copyright.contains("all rights reserved", Qt::CaseInsensitive));
}

Terms termsOfModel(const QByteArray& glb)
try {
    const Json asset = gltf::splitGlb(glb).json.at("asset");
    const Json extras = termsAmong(asset.value("extras", Json()));
    const QString copyright = statedText(asset, "copyright");
    QStringList parts{statedText(extras, "title"), statedText(extras, "author"), copyright};
    parts.removeAll(QString());
    parts.removeDuplicates();
    const QString licence = statedText(extras, "license");
    const Json::json_pointer allows("/vrm/allowRedistribution");
    return {parts.join(", "), licence,
            (extras.contains(allows) && extras[allows] != true) || wordsForbidSharing(copyright, licence)};
} catch (const std::exception&) {
    return {};
}

} // namespace

Terms Terms::of(const QString& name, const QByteArray& bytes)
{
    if (typeByEnding(name) == AssetType::Sound)
        return {SoundFile(bytes).credit()};
    return typeByEnding(name) == AssetType::Model ? termsOfModel(bytes) : Terms();
}

Json termsAmong(const Json& extras)
{
    // Sites that share models use the first four. `adoptVrm` writes them too, and the last.
    Json terms = Json::object();
    for (const char* key : {"author", "license", "source", "title", "vrm"}) {
        if (extras.contains("license") && extras.contains(key))
            terms[key] = extras[key];
    }
    return terms;
}

} // namespace tsumiki
