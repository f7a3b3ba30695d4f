#pragma once

#include "project/model/Material.h"

#include <QImage>

namespace tsumiki {

/// Our own pictures of ground, each made in any colour. They repeat with no seam.
namespace patterns {

enum class Face { Top, Side, Under };

/// A set to vary among or, for one that moves, an animation. `mask` is an autotile's.
QList<QImage> framesOf(Material::Pattern pattern, const QColor& colour, Face face, int mask);
/// For each frame of one that moves, else 0.
int millisecondsOf(Material::Pattern pattern);
/// Whether the mask makes a difference to its top.
bool hasRim(Material::Pattern pattern);

} // namespace patterns

/// What a new project starts with, named in the present language.
std::vector<Material> standardMaterials();

} // namespace tsumiki
