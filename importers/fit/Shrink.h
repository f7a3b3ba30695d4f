#pragma once

#include "importers/fit/Model.h"

/// Ways to make a model smaller. `share` is how much to keep, from 0 to 1.
namespace tsumiki::gltf {

/// Also brings each image within the limits for one image.
void shrinkTextures(Model& model, double share);
/// Joins identical images, then drops the least visible kinds of map, until `limit` are left.
void reduceImageCount(Model& model, std::size_t limit);
void simplifyMeshes(Model& model, double share);
void thinAnimations(Model& model, double share);
/// Drops other scenes, and the nodes that lead to no mesh or joint.
void pruneNodes(Model& model);

} // namespace tsumiki::gltf
