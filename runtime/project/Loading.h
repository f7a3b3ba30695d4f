#pragma once

#include "Message.h"
#include "Project.h"

namespace tsumiki {

/// The message that gives a stage `project`'s assets and, unless it `isEditing`, its visual.
Message stageLoad(const Project& project, bool isEditing);

/// The message that gives the rules `project`. An editor's gets no script, and only the map to start on. `match` has
/// the rest of `LoadRules` in `messages.ts`.
Message rulesLoad(const Project& project, const QString& startMap, bool isEditing, const Json& match);

} // namespace tsumiki
