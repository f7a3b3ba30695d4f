#pragma once

#include "importers/fit/Model.h"

namespace tsumiki::gltf {

/// Rewrites what other extensions say as plain glTF where that can be done, and drops the rest, noting what is lost.
void removeExtensions(Model& model);

} // namespace tsumiki::gltf
