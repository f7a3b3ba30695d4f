#pragma once

#include "project/model/Project.h"

#include <QImage>

namespace tsumiki {

/// A map's tile layers and its things' sprites from straight above, `milliseconds` into play, over `ground`.
QImage flatPictureOf(const Project& project, const QString& name, QSize tile, int milliseconds = 0,
                     const QColor& ground = Qt::black);

} // namespace tsumiki
