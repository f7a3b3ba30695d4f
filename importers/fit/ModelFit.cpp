#include "importers/fit/ModelFit.h"

#include "common/SizeLimits.h"
#include "importers/check/FileKind.h"
#include "importers/check/ImageCheck.h"
#include "importers/check/ModelCheck.h"
#include "importers/fit/Convert.h"
#include "importers/fit/Extensions.h"
#include "importers/fit/ModelLoad.h"
#include "importers/fit/Shrink.h"
#include "importers/fit/Surfaces.h"
#include "importers/fit/Vox.h"
#include "importers/fit/Vrm.h"

namespace tsumiki {
namespace {

using gltf::Model;

constexpr int kMostRounds = 10;

/// The share of `part` to keep so that `whole` comes a little under `limit`. 1 when it is within it already.
double shareToKeep(qint64 part, qint64 whole, qint64 limit)
{
    if (whole <= limit || part <= 0)
        return 1;
    return std::max(0.97 * (1 - static_cast<double>(whole - limit) / static_cast<double>(part)), 0.0);
}

qint64 pixelsOf(Model& model)
{
    qint64 pixels = 0;
    for (const Json& image : model.items("images"))
        pixels += pixelsIn(ImageFile(model.imageBytes(image)).size());
    return pixels;
}

/// How much of each part of a model to keep.
struct Shares {
    double textures = 1;
    double meshes = 1;
    double keys = 1;
};

/// Cuts `shares` by what `model` is still over. False when it is over nothing.
bool tighten(Shares& shares, Model& model, const Cost& room)
{
    const ModelCounts counts(model.json);
    const qint64 bytes = model.toGlb().size();
    const qint64 pixels = pixelsOf(model);
    qint64 imageBytes = 0;
    for (const Json& image : model.items("images"))
        imageBytes += model.imageBytes(image).size();

    Shares cut{.textures = shareToKeep(pixels, pixels, room.pixels),
               .keys
               = shareToKeep(counts.animationKeys, counts.animationKeys, limits::kAnimationBytes / limits::kBytesAKey)};
    // The largest part gives way, but by at most half at a time, so that the others take their turn.
    const auto cutLargest = [&](qint64 whole, qint64 limit, qint64 textures, qint64 keys) {
        const qint64 meshes = whole - textures - keys;
        const qint64 largest = std::max({textures, keys, meshes});
        double& share = largest == textures ? cut.textures : largest == keys ? cut.keys : cut.meshes;
        const double floor = largest > whole * 9 / 10 ? 0.05 : 0.5;
        share = std::min(share, std::max(shareToKeep(largest, whole, limit), floor));
    };
    if (cut.textures == 1 && cut.keys == 1) {
        cutLargest(counts.elements, limits::kModelElements, 0, counts.animationElements);
        cutLargest(bytes, std::min(room.bytes, limits::kModelBytes), imageBytes, counts.animationBytes);
    }
    shares = {shares.textures * cut.textures, shares.meshes * cut.meshes, shares.keys * cut.keys};
    return cut.textures < 1 || cut.meshes < 1 || cut.keys < 1;
}

/// Each try starts from the whole model, so that no loss is added to another.
Model shrunk(const Model& whole, const Cost& room)
{
    Shares shares;
    Model model;
    for (int round = 0; round == 0 || (round < kMostRounds && tighten(shares, model, room)); ++round) {
        model = whole;
        gltf::shrinkTextures(model, shares.textures);
        if (shares.meshes < 1)
            gltf::simplifyMeshes(model, shares.meshes);
        if (shares.keys < 1)
            gltf::thinAnimations(model, shares.keys);
        model.prune();
    }
    return model;
}

} // namespace

Fitted fittedModel(Model whole, const Cost& room)
{
    const auto objectCount
        = [&] { return whole.items("nodes").size() + whole.items("meshes").size() + whole.items("images").size(); };
    const std::size_t objectsBefore = objectCount();
    if (whole.items("nodes").size() > limits::kModelNodes || whole.items("meshes").size() > limits::kModelMeshes
        || whole.primitives().size() > limits::kModelPrimitives)
        gltf::pruneNodes(whole);
    whole.prune();
    if (whole.items("images").size() > limits::kModelImages)
        gltf::reduceImageCount(whole, limits::kModelImages);
    if (objectCount() < objectsBefore)
        whole.note(Text::tr("Removed %n nodes, meshes or images that are not needed.", nullptr,
                            static_cast<int>(objectsBefore - objectCount())));

    Model model = shrunk(whole, room);
    const ModelCounts before(whole.json);
    const ModelCounts after(model.json);
    if (pixelsOf(model) < pixelsOf(whole))
        model.note(fill(Text::tr("Scaled textures down from %1 pixels to %2."), pixelsOf(whole), pixelsOf(model)));
    if (after.triangles < before.triangles)
        model.note(fill(Text::tr("Simplified meshes from %1 triangles to %2."), before.triangles, after.triangles));
    if (after.animationKeys < before.animationKeys)
        model.note(fill(Text::tr("Thinned animation from %1 keys to %2."), before.animationKeys, after.animationKeys));
    return {model.toGlb(), model.changes};
}

Result<Fitted> fitModel(const QString& path, const QByteArray& bytes, const Cost& room)
{
    const bool isGlb = kindOfContent(bytes).is("glb");
    if (const Inspection asItIs = isGlb ? inspectAsset(".glb", bytes) : Inspection();
        isGlb && asItIs.problems.empty() && asItIs.cost.bytes <= room.bytes && asItIs.cost.pixels <= room.pixels)
        return Fitted{bytes};

    return gltf::attempt([&] {
        SideFiles sideFiles(path);
        const QString ending = QFileInfo(path).suffix().toLower();
        const bool isGltf = isGlb || QStringList{"gltf", "glb", "vrm"}.contains(ending);
        const bool isVox = !isGlb && ending == "vox";
        Model model = isGltf ? gltf::loadModel(bytes, sideFiles)
            : isVox          ? gltf::readVox(bytes)
                             : gltf::convertModel(path, sideFiles);
        if (!isGlb)
            model.changes.prepend(fill(Text::tr("Converted from %1 to glb."), isGltf ? "glTF" : ending.toUpper()));
        const std::optional<bool> isSrgb = isGltf || isVox ? std::nullopt : gltf::guessIsSrgb(model);
        if (isSrgb == true)
            gltf::convertColours(model, true);
        gltf::adoptVrm(model);
        gltf::removeExtensions(model);
        Fitted result = fittedModel(std::move(model), room);
        result.sideFiles = sideFiles.found();
        result.isSrgb = isSrgb;
        return result;
    });
}

} // namespace tsumiki
