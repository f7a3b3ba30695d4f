#pragma once

#include "player/Description.h"
#include "project/model/Project.h"

namespace tsumiki {

/// All that the player reads of a project. Only a game that may be played `byTouch` has its maps looked at.
player::Description describeGame(const Project& project, bool byTouch = false, Language language = currentLanguage());

} // namespace tsumiki
