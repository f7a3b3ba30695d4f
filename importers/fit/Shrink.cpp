#include "importers/fit/Shrink.h"

#include "importers/check/FileKind.h"
#include "importers/check/ImageCheck.h"
#include "importers/fit/ImageFit.h"
#include "importers/fit/ModelLoad.h"

#include <QHash>

#include <meshoptimizer.h>

#include <numeric>

namespace tsumiki::gltf {
namespace {

/// Smaller ones save next to nothing, and would lose their shape.
constexpr std::size_t kFewestIndices = 300;
constexpr qint64 kFewestPixels = qint64{64} * 64;

/// Every accessor of a primitive that has an item for each vertex, and its name.
std::vector<std::pair<std::string, Json*>> vertexAccessors(Json& primitive)
{
    std::vector<std::pair<std::string, Json*>> accessors;
    const auto add = [&](Json& attributes) {
        for (auto member = attributes.begin(); member != attributes.end(); ++member)
            accessors.emplace_back(member.key(), &*member);
    };
    add(primitive.at("attributes"));
    if (primitive.contains("targets"))
        std::for_each(primitive["targets"].begin(), primitive["targets"].end(), add);
    return accessors;
}

std::vector<unsigned> simplified(const std::vector<unsigned>& indices, const Values& positions, double share)
{
    const std::vector<float> points(positions.parts.begin(), positions.parts.end());
    const std::size_t target
        = std::max(static_cast<std::size_t>(static_cast<double>(indices.size()) * share), kFewestIndices);
    const std::size_t stride = 3 * sizeof(float);
    std::vector<unsigned> fewer(indices.size());
    std::size_t count = meshopt_simplify(fewer.data(), indices.data(), indices.size(), points.data(), positions.count(),
                                         stride, target, 0.05F, 0, nullptr);
    // The careful way keeps every seam, and so cannot reduce a mesh that is all seams.
    if (count == 0 || count > target + (indices.size() - target) / 2)
        count = meshopt_simplifySloppy(fewer.data(), indices.data(), indices.size(), points.data(), positions.count(),
                                       stride, target, 1, nullptr);
    fewer.resize(count);
    return count == 0 ? indices : fewer;
}

void simplify(Model& model, Json& primitive, double share)
{
    const Values positions = model.read(primitive.at("attributes").at("POSITION"));
    std::vector<unsigned> indices(positions.count());
    std::iota(indices.begin(), indices.end(), 0);
    if (primitive.contains("indices")) {
        const Values given = model.read(primitive["indices"]);
        indices.assign(given.parts.begin(), given.parts.end());
    }
    indices.resize(indices.size() / 3 * 3);
    if (positions.width() != 3
        || std::any_of(indices.begin(), indices.end(), [&](unsigned index) { return index >= positions.count(); }))
        throw std::invalid_argument("indices");
    if (indices.size() <= kFewestIndices)
        return;

    indices = simplified(indices, positions, share);
    std::vector<unsigned> kept;
    std::vector<int> newIndices(positions.count(), -1);
    for (unsigned& index : indices) {
        if (newIndices[index] < 0) {
            newIndices[index] = static_cast<int>(kept.size());
            kept.push_back(index);
        }
        index = newIndices[index];
    }
    for (const auto& [name, accessor] : vertexAccessors(primitive))
        *accessor = model.addAccessor(model.read(*accessor).picked(kept),
                                      name.starts_with("JOINTS") ? kUnsignedShort : kFloat);
    primitive["indices"] = model.addIndices(indices);
}

/// Evenly spread, with the first and the last. `itemsAKey` items go with each.
std::vector<unsigned> keptItems(std::size_t keys, std::size_t kept, std::size_t itemsAKey)
{
    std::vector<unsigned> items;
    items.reserve(kept * itemsAKey);
    for (std::size_t at = 0; at < kept * itemsAKey; ++at)
        items.push_back(static_cast<unsigned>(at / itemsAKey * (keys - 1) / (kept - 1) * itemsAKey + at % itemsAKey));
    return items;
}

/// Marks the nodes under `node` that show something, and takes the others out of the tree.
bool markShown(Json::array_t& nodes, std::size_t node, std::vector<bool>& keeps)
{
    Json::array_t children = listOf(nodes[node], "children");
    std::erase_if(children, [&](const Json& child) { return !markShown(nodes, child, keeps); });
    nodes[node].erase("children");
    if (!children.empty())
        nodes[node]["children"] = children;
    return keeps[node] = keeps[node] || nodes[node].contains("mesh") || !children.empty();
}

} // namespace

void shrinkTextures(Model& model, double share)
{
    for (Json& image : model.items("images")) {
        const QByteArray bytes = model.imageBytes(image);
        ImageFile file(bytes);
        const QSize size = file.size();
        const QSize smaller = sizeWithin(
            size, std::max(static_cast<qint64>(static_cast<double>(pixelsIn(size)) * share), kFewestPixels));
        if (smaller != size)
            model.setImageBytes(image, encodeImage(file.decode(), smaller, kindOfContent(bytes).is("jpg")));
    }
}

void reduceImageCount(Model& model, std::size_t limit)
{
    QHash<QByteArray, std::size_t> firstWithBytes;
    forEachReference(model.json, "images", [&](Json& index) {
        const QByteArray bytes = model.imageBytes(model.items("images").at(index));
        index = firstWithBytes[bytes] = firstWithBytes.value(bytes, index);
    });
    model.prune();
    for (const std::string slot : {"occlusionTexture", "metallicRoughnessTexture", "normalTexture"}) {
        const std::size_t before = model.items("images").size();
        if (before <= limit)
            return;
        dropTextures(model, [&](const std::string& each, const Json&) { return each == slot; });
        model.prune();
        if (model.items("images").size() < before)
            model.note(
                fill(Text::tr("Dropped every %1, to keep within %2 images."), QString::fromStdString(slot), limit));
    }
}

void simplifyMeshes(Model& model, double share)
{
    // Primitives that shared their data share the result.
    std::map<std::string, Json> done;
    for (Json* primitive : model.primitives()) {
        if (primitive->value("mode", 4) != 4)
            continue;
        Json data = *primitive;
        data.erase("material");
        const auto [result, isNew] = done.try_emplace(data.dump(), data);
        if (isNew)
            simplify(model, result->second, share);
        primitive->update(result->second);
    }
}

void thinAnimations(Model& model, double share)
{
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> thinned;
    for (Json& animation : model.items("animations")) {
        for (Json& sampler : animation.at("samplers")) {
            const auto keys
                = static_cast<std::size_t>(amountOf(model.items("accessors").at(sampler.at("input")), "count"));
            const std::size_t kept
                = std::max<std::size_t>(static_cast<std::size_t>(static_cast<double>(keys) * share), 2);
            for (const char* side : {"input", "output"}) {
                if (kept >= keys)
                    break;
                const auto [result, isNew] = thinned.try_emplace({sampler.at(side), keys});
                if (isNew) {
                    const Values values = model.read(sampler[side]);
                    result->second = model.addAccessor(values.picked(keptItems(keys, kept, values.count() / keys)));
                }
                sampler[side] = result->second;
            }
        }
    }
}

void pruneNodes(Model& model)
{
    Json::array_t& nodes = model.items("nodes");
    Json scene = model.items("scenes").at(model.json.value("scene", 0));
    std::vector<bool> keeps(nodes.size());
    for (Json& skin : model.items("skins")) {
        skin.erase("skeleton");
        for (const std::size_t joint : skin.at("joints"))
            keeps[joint] = true;
    }
    std::erase_if(scene.at("nodes").get_ref<Json::array_t&>(),
                  [&](const Json& root) { return !markShown(nodes, root, keeps); });
    model.items("scenes") = {scene};
    model.json["scene"] = 0;
    for (Json& animation : model.items("animations"))
        std::erase_if(animation.at("channels").get_ref<Json::array_t&>(),
                      [&](const Json& channel) { return !keeps.at(channel["target"]["node"]); });
    std::erase_if(model.items("animations"), [](const Json& animation) { return animation["channels"].empty(); });
    model.keepOnly("nodes", keeps);
}

} // namespace tsumiki::gltf
