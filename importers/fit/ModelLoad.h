#pragma once

#include "importers/fit/Model.h"
#include "importers/fit/SideFiles.h"

namespace tsumiki::gltf {

/// Reads a .glb or .gltf file, with its buffers decompressed and the files that it names embedded.
Model loadModel(const QByteArray& bytes, SideFiles& sideFiles);

/// The same for a glb that has been checked or fitted, whose images are left as they are.
Model loadFitted(const QByteArray& glb);
/// One with nothing in it but its lists.
Model emptyModel();

/// Takes the textures for which `isGone` holds off every material.
void dropTextures(Model& model, const std::function<bool(const std::string& slot, const Json& texture)>& isGone);

} // namespace tsumiki::gltf
