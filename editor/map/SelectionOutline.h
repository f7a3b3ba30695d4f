#pragma once

#include "core/terrain/Layers.h"
#include "desktop/render/DrawList.h"

namespace tsumiki {

/// A band around `area` that shows through roofs and walls, at the levels of the `edited` layer. Its `width` is in
/// blocks.
Batch outlineOfSelection(const core::Layers& layers, core::Layer edited, const core::CellRect& area, float width);

} // namespace tsumiki
