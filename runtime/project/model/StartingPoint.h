#pragma once

#include "project/schema/Field.h"

namespace tsumiki {

/// A moment of the story that its author can try the game from. No match of a player's goes by it.
struct StartingPoint {
    /// A number or a text for each name.
    Json variables = {};
    /// Where the player stands, in rule units. With no such map, it is where the game begins.
    QString map = {};
    int x = 0;
    int z = 0;
    Source source = {};
};

TSUMIKI_DECLARE_RECORD(StartingPoint);

/// A count of lives with which the game would be over is left out.
void setVariableOf(StartingPoint& point, const QString& name, const Json& value);

/// Of an object with a value for each of some variables.
schema::Check variableValuesSchema();

void renameInStartingPoints(Dictionary<StartingPoint>& points, Named what, const QString& from, const QString& to);

} // namespace tsumiki
