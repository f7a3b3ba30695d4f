#pragma once

#include "project/actions/Grammar.h"

// Going through events that have passed the check.

namespace tsumiki {

using EventPath = Json::json_pointer;

/// An event, an action or a choice.
struct EventPart {
    Json& value;
    const Fields& fields;
    /// From the list of events.
    const EventPath& path;
    /// That which the ids in it are on. Empty where it may be any.
    const QString& map;
    /// An action's.
    const ActionType* type = nullptr;
};

/// In the order in which they are written. `map` is the one on which the events begin.
void forEachPart(Json& events, const QString& map, const std::function<void(const EventPart&)>& visit);

struct EventName {
    /// A string, which may be changed.
    Json& name;
    Named what;
    const EventPart& part;
    /// Whether it is a variable that is given a value.
    bool isWritten;
};

/// Every name, but for `self` and `player`. Those inside expressions and texts are among them. `unusual` is as
/// `visitNamesInText` takes it.
void forEachName(Json& events, const QString& map, const std::function<void(const EventName&)>& visit,
                 const QStringList& unusual = {});
/// Every text that players read, as a string or an object.
void forEachText(Json& events, const std::function<void(Json& text, const EventPart& part)>& visit);
/// All that they name.
QStringList variablesIn(Json events);
bool savesTheGame(Json events);

} // namespace tsumiki
