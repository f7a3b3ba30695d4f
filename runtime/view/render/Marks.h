#pragma once

#include "DrawList.h"

namespace tsumiki {

/// A thing that the editor has selected.
struct Mark {
    /// In blocks.
    QVector3D feet;
    float facingDegrees = 0;
};

/// A ring around each, with an arrow the way it faces. They show through whatever is in front.
Batch batchOfMarks(const std::vector<Mark>& marks);

} // namespace tsumiki
