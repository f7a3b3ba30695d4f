#pragma once

#include "common/Json.h"
#include "common/Result.h"

#include <functional>
#include <stdexcept>

/// The JSON of a glTF file, and its container. What is malformed throws `std::exception`.
namespace tsumiki::gltf {

/// What is wrong with a model, in the user's language.
class Fault : public std::runtime_error {
public:
    explicit Fault(const QString& what) : std::runtime_error(what.toStdString()) {}
};

/// A `Fault`'s own text, or a general one for whatever else was thrown.
QString describe(const std::exception& error);

struct Chunks {
    Json json;
    /// Points into the file's bytes.
    QByteArrayView binary;
};

Chunks splitGlb(const QByteArray& bytes);
QByteArray joinGlb(const Json& json, const QByteArray& binary);
/// The same glb with what it holds as `data:` URIs in its binary chunk, which is all that the runtime reads. A damaged
/// one stays as it is.
QByteArray withOneBuffer(const QByteArray& glb);

/// The array `key` of `object`, or an empty one.
const Json& listOf(const Json& object, const char* key);
/// A count, offset or length: a whole number that is not negative. 0 where it is absent.
qint64 amountOf(const Json& object, const char* key);

bool isEmbedded(const Json& bufferOrImage);
QByteArray decodeDataUri(const std::string& uri);
bool isAllowedExtension(const std::string& name);

/// The top-level arrays that are referred to by index. Each comes before those that its items refer to.
inline constexpr std::array kCollections{"scenes",   "nodes",    "skins",  "cameras",   "meshes",      "materials",
                                         "textures", "samplers", "images", "accessors", "bufferViews", "buffers"};

/// Visits every index into `collection`, so that it can be checked, counted or changed.
void forEachReference(Json& json, const std::string& collection, const std::function<void(Json& index)>& visit);

/// Throws unless every index is in range and no node is its own ancestor.
void checkReferences(Json& json);

} // namespace tsumiki::gltf
