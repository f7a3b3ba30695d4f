#pragma once

#include "importers/fit/FrameSequence.h"

namespace tsumiki {

bool isAseprite(const QByteArray& bytes);
/// Its visible layers, flattened, with its durations, tags and pivot. Pixels that are not square become several.
FrameSequence readAseprite(const QByteArray& bytes);

/// Any image file, an Aseprite file included, within the limits for one image. It is ARGB32, with one pixel for each of
/// the file's, which is what a level's tiles are measured in.
Result<QImage> decodeFirstFrame(const QByteArray& bytes);

} // namespace tsumiki
