#pragma once

#include "importers/fit/Humanoid.h"

namespace tsumiki::gltf {

/// Gives a humanoid our own idle, walk, run and jump.
void addGaits(Model& model, const Humanoid& humanoid);
bool isOurGait(const Json& clip);

} // namespace tsumiki::gltf
