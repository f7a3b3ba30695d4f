#pragma once

#include "importers/fit/Model.h"

namespace tsumiki::gltf {

/// Names a lone clip after its file, where its own name is only an exporter's, such as `mixamo.com`.
void nameClipsAfter(Model& model, const QString& path);

/// The bones that `donor`'s clips move and `character` lacks.
QStringList missingBones(const Model& character, const Model& donor);
bool sharesSkeleton(const Model& character, const Model& donor);

/// Gives `character` the clips of `donor`: as they are on the same skeleton, and else from one humanoid to another.
/// Each replaces any of its name. Returns their names, which are none where neither way serves.
QStringList joinClips(Model& character, const Model& donor);

} // namespace tsumiki::gltf
