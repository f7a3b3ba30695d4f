#pragma once

#include "common/Json.h"
#include "common/Result.h"

namespace tsumiki {

/// Parses a user's JSON within the limits. A syntax error is placed by line, counted from `firstLine`, and column.
Result<Json> parseJson(const QByteArray& bytes, int firstLine = 1);

/// The same for a text that may hold events, whose nesting has a limit of its own.
Result<Json> parseJsonWithEvents(const QByteArray& bytes);

/// Indented text that diffs well: a list or object of plain values stays on one line while it is short.
QByteArray formatJson(const Json& value, int depth = 0);

/// The member keeps its place among the others.
Json withKeyRenamed(const Json& object, const QString& from, const QString& to);

} // namespace tsumiki
