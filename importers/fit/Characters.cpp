#include "importers/fit/Characters.h"

#include "common/SizeLimits.h"
#include "importers/fit/ClipJoin.h"
#include "importers/fit/Gaits.h"
#include "importers/fit/ImageFit.h"
#include "importers/fit/ModelFit.h"
#include "importers/fit/ModelLoad.h"
#include "importers/fit/Surfaces.h"
#include "media/ModelNames.h"
#include "project/storage/Files.h"

#include <QFileInfo>

namespace tsumiki {
namespace {

constexpr Cost kWholeProject{limits::kAssetBytes, limits::kAssetPixels};

Result<Fitted> revised(const QByteArray& glb, const Cost& room, const std::function<void(gltf::Model&)>& edit)
{
    return gltf::attempt([&] {
        gltf::Model model = gltf::loadFitted(glb);
        edit(model);
        return fittedModel(std::move(model), room);
    });
}

/// Without its clips. Exporters order and number the rest alike each time.
Json looksOf(gltf::Model& model)
{
    Json looks = model.items("materials");
    for (const Json* primitive : model.primitives())
        looks.push_back(qHash(
            model.views.at(model.items("accessors").at(primitive->at("attributes").at("POSITION")).at("bufferView"))));
    for (const Json& image : model.items("images"))
        looks.push_back(qHash(model.imageBytes(image)));
    return looks;
}

} // namespace

SkeletonMatch skeletonMatchOf(const QByteArray& character, const QByteArray& donor)
{
    const auto judge = [&] {
        gltf::Model ours = gltf::loadFitted(character);
        gltf::Model theirs = gltf::loadFitted(donor);
        if (gltf::sharesSkeleton(ours, theirs))
            return looksOf(ours) == looksOf(theirs) ? SkeletonMatch::SameModel : SkeletonMatch::SameSkeleton;
        return gltf::Humanoid::of(ours) && gltf::Humanoid::of(theirs) ? SkeletonMatch::BothHumanoid
                                                                      : SkeletonMatch::None;
    };
    return gltf::attempt(judge).value_or(SkeletonMatch::None);
}

Result<Fitted> withClipsOf(const QByteArray& character, const QByteArray& donor, const QString& source,
                           const Cost& room)
{
    return revised(character, room, [&](gltf::Model& model) {
        gltf::Model clips = gltf::loadFitted(donor);
        gltf::nameClipsAfter(clips, source);
        const QStringList names = gltf::joinClips(model, clips);
        if (names.isEmpty())
            throw gltf::Unfit(
                fill(Text::tr("its clips move bones that the character lacks: %1. Export them from the same skeleton."),
                     gltf::missingBones(model, clips).mid(0, 8).join(", ")));
        model.changes.prepend(
            fill(Text::tr("Took the clips of %1: %2."), QFileInfo(source).fileName(), names.mid(0, 12).join(", ")));
    });
}

std::optional<Fitted> withOurClips(const QByteArray& character, const Cost& room)
{
    const auto give = [&]() -> std::optional<Fitted> {
        gltf::Model model = gltf::loadFitted(character);
        const std::optional<gltf::Humanoid> humanoid = gltf::Humanoid::of(model);
        if (!humanoid || !model.items("animations").empty())
            return std::nullopt;
        gltf::addGaits(model, *humanoid);
        model.note(Text::tr("It has no clips, so it was given Tsumiki's own idle, walk, run and jump."));
        return fittedModel(std::move(model), room);
    };
    return gltf::attempt(give).value_or(std::nullopt);
}

Result<Fitted> withoutClips(const QByteArray& model, const QStringList& names)
{
    return revised(model, kWholeProject, [&](gltf::Model& edited) {
        const QStringList all = ModelNames(edited.json).clips;
        Json::array_t& clips = edited.items("animations");
        for (qsizetype index = 0; index < all.size(); ++index)
            clips[index]["name"] = all[index];
        std::erase_if(clips, [&](const Json& clip) { return names.contains(clip["name"].get<QString>()); });
    });
}

bool wantsTexture(const QByteArray& model)
{
    const auto judge = [&] {
        gltf::Model loaded = gltf::loadFitted(model);
        return gltf::wantsTexture(loaded);
    };
    return gltf::attempt(judge).value_or(false);
}

Result<Fitted> withTexture(const QByteArray& model, const QString& imagePath, const Cost& room)
{
    return readFile(imagePath, limits::kSourceBytes).and_then(decodeSourceImage).and_then([&](const QImage& image) {
        return revised(model, room, [&](gltf::Model& edited) {
            const bool isJpeg = QFileInfo(imagePath).suffix().startsWith("jp", Qt::CaseInsensitive);
            gltf::applyTexture(edited, encodeImage(image, image.size(), isJpeg));
            edited.note(fill(Text::tr("Embedded %1."), QFileInfo(imagePath).fileName()));
        });
    });
}

Result<Fitted> withColoursTakenAs(const QByteArray& model, bool isSrgb)
{
    return revised(model, kWholeProject, [&](gltf::Model& edited) { gltf::convertColours(edited, isSrgb); });
}

} // namespace tsumiki
