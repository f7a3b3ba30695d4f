#pragma once

#include "media/GltfJson.h"

#include <QStringList>

namespace tsumiki::gltf {

/// Why a model that is not damaged cannot be made to fit, and what to do.
class Unfit : public Fault {
public:
    using Fault::Fault;
};

/// What `make` gives, or else the reason for whatever it throws.
template<typename Make> Result<std::invoke_result_t<Make>> attempt(Make make)
try {
    return make();
} catch (const Unfit& reason) {
    return failure(describe(reason));
} catch (const std::exception& error) {
    return failure(Text::tr("it is damaged (%1). Export or download it again."), describe(error));
}

enum ComponentType { kByte = 5120, kUnsignedByte, kShort, kUnsignedShort, kUnsignedInt = 5125, kFloat };

/// An accessor's items, with strides, sparse values and normalisation worked out.
struct Values {
    /// As in glTF: "SCALAR", "VEC3"…
    std::string type;
    std::vector<double> parts;

    std::size_t width() const;
    std::size_t count() const { return parts.size() / width(); }
    /// Only the items at `indices`, in that order.
    Values picked(const std::vector<unsigned>& indices) const;
};

/// A model that is being rewritten: its JSON, with the bytes of each buffer view held apart. What is replaced stays
/// behind until `prune`.
struct Model { // NOLINT(bugprone-exception-escape): the JSON library's moves are taken to throw
    Json json;
    std::vector<QByteArray> views;
    /// What has been changed or lost, for the user to read.
    QStringList changes;

    void note(const QString& change);
    /// The items of a top-level array, to change.
    Json::array_t& items(const char* collection);
    std::vector<Json*> primitives();

    /// Puts all of the scene under one more node, which is otherwise as given.
    void wrapScene(Json node);

    Values read(std::size_t index) const;
    /// Both return the new item's index.
    std::size_t addView(const QByteArray& bytes);
    std::size_t addAccessor(const Values& values, ComponentType componentType = kFloat);
    std::size_t addIndices(const std::vector<unsigned>& indices);
    QByteArray imageBytes(const Json& image) const { return views.at(image.at("bufferView")); }
    /// `bytes` are PNG or JPEG.
    void setImageBytes(Json& image, const QByteArray& bytes);

    /// Drops the items of `collection` for which `keeps` is false. Nothing may refer to them any more.
    void keepOnly(const char* collection, const std::vector<bool>& keeps);
    /// Drops the meshes, materials, images and data that nothing uses.
    void prune();
    QByteArray toGlb() const;
};

} // namespace tsumiki::gltf
