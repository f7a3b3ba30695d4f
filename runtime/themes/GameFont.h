#pragma once

#include "media/FontFile.h"
#include "project/model/Project.h"

namespace tsumiki {

/// For a game with no font of its own, and for the letters that its own lacks. A page carries what it needs of it.
inline constexpr auto kFallbackFamily = "M PLUS 1";

/// Nothing where `meta.font` names none, or one that is missing or damaged.
std::optional<FontFile> fontOf(const Project& project);

} // namespace tsumiki
