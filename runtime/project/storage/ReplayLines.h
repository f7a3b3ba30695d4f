#pragma once

#include "project/storage/Replay.h"

#include <functional>

// The lines of a replay's file, which are the only place where recorded keys have names.

namespace tsumiki {

schema::Check headerSchema();
schema::Check lineSchema();
/// With names for what was given as a list, and every number an integer.
Result<Json> normalisedLine(Json line, const schema::Check& check);
/// Appends what a normalised line says, whatever its tick.
void addLine(Replay& replay, const Json& line);
/// In order of tick. Neighbours share a line where reading it gives them back in their order.
void forEachLine(const Replay& replay, const std::function<void(Json)>& visit);

} // namespace tsumiki
