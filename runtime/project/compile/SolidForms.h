#pragma once

#include "project/model/Project.h"

namespace tsumiki {

/// A look is taken as its default option, since looks never change a match.
Appearance defaultAppearanceOf(const Project& project, const Kind& kind);

/// The width, height and depth of a kind as it is drawn, or of its body where it is not. `figures.ts` sizes them so.
core::Vec3 drawnSizeOf(const Project& project, const Kind& kind);

/// What is solid of a kind. It has no box unless the kind is solid.
core::Form formOf(const Project& project, const Kind& kind);

} // namespace tsumiki
