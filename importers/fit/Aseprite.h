#pragma once

#include "importers/fit/Film.h"

namespace tsumiki {

bool isAseprite(const QByteArray& bytes);
/// Its visible layers, flattened, with its durations and tags.
Film readAseprite(const QByteArray& bytes);

} // namespace tsumiki
