#pragma once

#include "player/Description.h"
#include "project/model/Project.h"

namespace tsumiki {

/// All that the player reads of a project. Only a game that may be played `byTouch` has its maps looked at. Its
/// texts are in that one of its languages which suits somebody who reads `language`.
player::Description describeGame(const Project& project, bool byTouch = false,
                                 const QString& language = studioLanguage());

} // namespace tsumiki
