#pragma once

#include "editor/document/Document.h"
#include "project/actions/EventOwner.h"
#include "project/actions/EventParts.h"

namespace tsumiki {

/// One undo step, unless `events` do not pass the check.
Result<> changeEvents(Document& document, const EventOwner& owner, const Json& events, const QString& undoText,
                      int gesture = 0);

/// One that makes sense in this project as it is, or why there can be none.
Result<Json> freshAction(const Project& project, const EventOwner& owner, const ActionType& type);
Json freshEvent(const Project& project, const char* trigger);
Json freshCondition(const Project& project);
Json freshChoice(const Wording& text);

/// A thing, or else a cell, that the user has clicked on a map.
struct Pick {
    QString map;
    core::Cell cell;
    std::optional<ThingId> thing = {};
};
/// The thing's id. One with none is given one, and a bare cell gets a mark, which only the studio shows.
QString idFor(Project& project, const Pick& pick);
/// The kind of those marks, which is added if need be.
QString markKindOf(Project& project);

} // namespace tsumiki
