#pragma once

#include "Schema.h"

namespace tsumiki {

/// Everything but the project that decides a match. See docs/formats.md.
struct Replay {
    /// Any of `seed`, `seats`, `options`, `saved`, `names` and `opponent`.
    Json header = Json::object();
    /// In order of tick, with every number an integer.
    Json lines = Json::array();
};

Result<Replay> readReplay(const QString& text);
QByteArray writeReplay(const Replay& replay);

namespace schema {
/// The name of a key or a mouse button.
Check keyName();
} // namespace schema

} // namespace tsumiki
