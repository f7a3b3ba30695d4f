#pragma once

#include "importers/fit/FrameSequence.h"

namespace tsumiki {

bool isAseprite(const QByteArray& bytes);
/// Its visible layers, flattened, with its durations and tags.
FrameSequence readAseprite(const QByteArray& bytes);

} // namespace tsumiki
