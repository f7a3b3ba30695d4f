#pragma once

#include "core/base/Units.h"
#include "editor/edits/EventSetting.h"

namespace tsumiki {

/// The way that one `walk` of an event takes.
struct EventWalk {
    EventPath line;
    /// Counts those who walk in the event, from 0.
    int walker = 0;
    /// Of its base, from where it sets out.
    std::vector<core::Vec3> places;
    /// Otherwise it would be put at the last of them.
    bool isFound = false;
};

/// In the order in which they are written.
std::vector<EventPath> walkLinesIn(Json events);

/// Those of one event on one map, found as the rules find them. Each sets out from where the lines before it end.
std::vector<EventWalk> walksOf(const Project& project, const EventOwner& owner, const EventPath& event,
                               const QString& map);

} // namespace tsumiki
