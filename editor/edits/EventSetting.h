#pragma once

#include "project/actions/EventOwner.h"
#include "project/actions/EventParts.h"
#include "project/model/Project.h"

namespace tsumiki {

/// Where a line of events is tried, when the game has not been played up to it.
struct EventSetting {
    /// It starts on the line's map, with the player where they would be as the event begins.
    Project project;
    /// The thing that `self` is there, or else that map.
    EventOwner subject;
};

/// The map that a line runs on. Of several that it may run on, that with the most of the things that it names, and
/// else `openMap`. Empty where the project has none.
QString mapOfLine(const Project& project, const EventOwner& owner, const EventPath& line, const QString& openMap);

/// The owner has that line, and the project that map.
EventSetting settingOf(Project project, const EventOwner& owner, const EventPath& line, const QString& map);

/// That of the event that `line` is, or lies in.
EventPath eventOfLine(EventPath line);
/// Whether an event needs nothing of the player to begin.
bool beginsByItself(const Json& event);

} // namespace tsumiki
