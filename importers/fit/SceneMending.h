#pragma once

#include "importers/fit/SideFiles.h"

struct aiScene;

/// What is put right in a scene that Assimp has read, before Assimp writes it as glb.
namespace tsumiki::gltf {

/// A file that a model names in its author's own encoding, as `sideFiles` knows it.
QString sideFileName(const QByteArray& name, SideFiles& sideFiles);
/// Makes every name UTF-8, which JSON needs.
void mendNames(aiScene& scene, SideFiles& sideFiles);
/// Gives materials and vertices the colours and opacities that their authors saw.
void mendColours(aiScene& scene, bool isObj);
/// Makes each bone's matrix lead from its mesh's space to its own, as glTF has it.
void mendBindPoses(aiScene& scene, bool isFbx);
/// Makes one clip of a COLLADA file that stores each channel by itself, as Blender does.
void joinChannels(aiScene& scene);

} // namespace tsumiki::gltf
