#pragma once

#include <QByteArray>

namespace tsumiki {

/// Loads a self-contained glb whose references have been checked, and throws `gltf::Fault` unless every byte range
/// holds. With `readsIndices`, so must every vertex, joint and sparse index.
void checkModelRanges(const QByteArray& glb, bool readsIndices);

} // namespace tsumiki
