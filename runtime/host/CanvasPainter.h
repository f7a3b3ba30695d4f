#pragma once

#include "common/Json.h"

#include <QImage>

namespace tsumiki {

/// Carries out one drawing call of a 2D context. `call` holds all of the context's state, so nothing is kept here.
/// `source` is the image of a `drawImage` or of a pattern.
void paintOnCanvas(QImage& canvas, const Json& call, const QImage& source);

} // namespace tsumiki
