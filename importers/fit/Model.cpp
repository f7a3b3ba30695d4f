#include "importers/fit/Model.h"

#include "common/SizeLimits.h"
#include "importers/check/FileKind.h"

#include <QtEndian>

#include <algorithm>
#include <cmath>

namespace tsumiki::gltf {
namespace {

/// Calls `use` with a zero of the component's own type.
template<typename Use> void withType(int componentType, Use use)
{
    switch (componentType) {
    case kByte:
        return use(qint8{});
    case kUnsignedByte:
        return use(quint8{});
    case kShort:
        return use(qint16{});
    case kUnsignedShort:
        return use(quint16{});
    case kUnsignedInt:
        return use(quint32{});
    case kFloat:
        return use(float{});
    default:
        throw std::invalid_argument("componentType");
    }
}

/// `place` has a `bufferView` and a `byteOffset`.
std::vector<double> readParts(const Model& model, const Json& place, int componentType, qint64 count, qint64 width,
                              bool isNormalised)
{
    const std::size_t index = place.at("bufferView");
    const QByteArray& view = model.views.at(index);
    const qint64 offset = amountOf(place, "byteOffset");
    std::vector<double> parts;
    withType(componentType, [&]<typename Part>(Part) {
        const qint64 itemSize = width * qint64{sizeof(Part)};
        const qint64 stride
            = std::clamp<qint64>(amountOf(model.json["bufferViews"][index], "byteStride"), itemSize, 256);
        if (count > 0 && offset + (count - 1) * stride + itemSize > view.size())
            throw Fault(fill(Text::tr("%1[%2] reaches outside its data"), "bufferViews", index));
        parts.resize(count * width);
        for (qint64 at = 0; at < count * width; ++at) {
            const double part
                = qFromUnaligned<Part>(view.constData() + offset + at / width * stride + at % width * sizeof(Part));
            parts[at] = isNormalised  ? std::max(part / std::numeric_limits<Part>::max(), -1.0)
                : std::isfinite(part) ? part
                                      : 0;
        }
    });
    return parts;
}

} // namespace

std::size_t Values::width() const
{
    static const std::map<std::string, std::size_t> widths{
        {"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
    return widths.at(type);
}

Values Values::picked(const std::vector<unsigned>& indices) const
{
    const std::size_t size = width();
    Values chosen{type, {}};
    for (const std::size_t index : indices) {
        for (std::size_t part = 0; part < size; ++part)
            chosen.parts.push_back(parts.at(index * size + part));
    }
    return chosen;
}

void Model::note(const QString& change)
{
    if (!changes.contains(change))
        changes << change;
}

Json::array_t& Model::items(const char* collection)
{
    return json.at(collection).get_ref<Json::array_t&>();
}

std::vector<Json*> Model::primitives()
{
    std::vector<Json*> all;
    for (Json& mesh : items("meshes")) {
        for (Json& primitive : mesh.at("primitives"))
            all.push_back(&primitive);
    }
    return all;
}

void Model::wrapScene(Json node)
{
    Json& roots = items("scenes").at(json.value("scene", 0U)).at("nodes");
    node["children"] = std::exchange(roots, Json::array({items("nodes").size()}));
    items("nodes").push_back(std::move(node));
}

Values Model::read(std::size_t index) const
{
    const Json& accessor = json.at("accessors").at(index);
    Values values{accessor.at("type"), {}};
    const auto width = static_cast<qint64>(values.width());
    const qint64 count = amountOf(accessor, "count");
    const bool isNormalised = accessor.value("normalized", false);
    if (accessor.contains("bufferView"))
        values.parts = readParts(*this, accessor, accessor.at("componentType"), count, width, isNormalised);
    else if (count <= limits::kModelElements)
        values.parts.resize(count * width);
    else
        throw Fault(fill(Text::tr("%1[%2] reaches outside its data"), "accessors", index));

    if (const auto sparse = accessor.find("sparse"); sparse != accessor.end()) {
        const qint64 changed = amountOf(*sparse, "count");
        const Json& indices = sparse->at("indices");
        const std::vector<double> places = readParts(*this, indices, indices.at("componentType"), changed, 1, false);
        const std::vector<double> parts
            = readParts(*this, sparse->at("values"), accessor.at("componentType"), changed, width, isNormalised);
        for (qint64 at = 0; at < changed * width; ++at)
            values.parts.at(static_cast<qint64>(places[at / width]) * width + at % width) = parts[at];
    }
    return values;
}

std::size_t Model::addView(const QByteArray& bytes)
{
    items("bufferViews").push_back(Json::object());
    views.push_back(bytes);
    return views.size() - 1;
}

std::size_t Model::addAccessor(const Values& values, ComponentType componentType)
{
    const std::size_t width = values.width();
    QByteArray bytes;
    std::vector<double> least(width, HUGE_VAL);
    std::vector<double> most(width, -HUGE_VAL);
    withType(componentType, [&]<typename Part>(Part) {
        for (std::size_t at = 0; at < values.parts.size(); ++at) {
            const auto part = static_cast<Part>(values.parts[at]);
            bytes.append(reinterpret_cast<const char*>(&part), sizeof part);
            least[at % width] = std::min<double>(least[at % width], part);
            most[at % width] = std::max<double>(most[at % width], part);
        }
    });
    Json accessor{{"bufferView", addView(bytes)},
                  {"componentType", componentType},
                  {"count", values.count()},
                  {"type", values.type}};
    // glTF asks for the bounds of positions and of key times.
    if (componentType == kFloat && (width == 1 || width == 3))
        accessor.update({{"min", least}, {"max", most}});
    items("accessors").push_back(accessor);
    return items("accessors").size() - 1;
}

std::size_t Model::addIndices(const std::vector<unsigned>& indices)
{
    const bool areSmall = std::all_of(indices.begin(), indices.end(), [](unsigned index) { return index < 0xffff; });
    return addAccessor({"SCALAR", {indices.begin(), indices.end()}}, areSmall ? kUnsignedShort : kUnsignedInt);
}

void Model::setImageBytes(Json& image, const QByteArray& bytes)
{
    image.erase("uri");
    image["bufferView"] = addView(bytes);
    image["mimeType"] = kindOfContent(bytes).is("jpg") ? "image/jpeg" : "image/png";
}

void Model::keepOnly(const char* collection, const std::vector<bool>& keeps)
{
    const bool areViews = std::string_view(collection) == "bufferViews";
    Json::array_t& all = items(collection);
    std::vector<std::size_t> newIndices;
    std::size_t kept = 0;
    for (std::size_t index = 0; index < all.size(); ++index) {
        newIndices.push_back(kept);
        if (!keeps[index])
            continue;
        std::swap(all[kept], all[index]);
        if (areViews)
            std::swap(views[kept], views[index]);
        ++kept;
    }
    all.resize(kept);
    if (areViews)
        views.resize(kept);
    forEachReference(json, collection, [&](Json& index) { index = newIndices.at(index); });
}

void Model::prune()
{
    for (const std::string collection : kCollections) {
        if (collection == "scenes" || collection == "nodes" || collection == "buffers")
            continue;
        std::vector<bool> isUsed(items(collection.c_str()).size());
        forEachReference(json, collection, [&](const Json& index) { isUsed.at(index) = true; });
        keepOnly(collection.c_str(), isUsed);
    }
}

QByteArray Model::toGlb() const
{
    Json whole = json;
    QByteArray binary;
    for (std::size_t index = 0; index < views.size(); ++index) {
        whole["bufferViews"][index].update(
            {{"buffer", 0}, {"byteOffset", binary.size()}, {"byteLength", views[index].size()}});
        binary += views[index].leftJustified((views[index].size() + 3) / 4 * 4, '\0');
    }
    if (!binary.isEmpty())
        whole["buffers"] = Json::array({{{"byteLength", binary.size()}}});
    // glTF allows no empty list.
    for (auto member = whole.begin(); member != whole.end();)
        member = member->is_array() && member->empty() ? whole.erase(member) : std::next(member);
    return joinGlb(whole, binary);
}

} // namespace tsumiki::gltf
