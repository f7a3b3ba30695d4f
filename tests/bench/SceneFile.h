#pragma once

#include "desktop/render/Scene.h"

namespace tsumiki {

/// Writes what a frame draws as `scene.json`, from which the scripts in `peers/` build the same triangles, pictures,
/// camera and light. Terrain goes as finely as we draw it, with one mesh and one repeating texture for each picture.
void writeSceneFile(const QString& path, const Scene& scene, QSize viewSize);

} // namespace tsumiki
