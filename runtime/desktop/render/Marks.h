#pragma once

#include "desktop/render/DrawList.h"

#include <map>

namespace tsumiki {

/// A thing that the editor has selected.
struct Mark {
    /// In blocks.
    QVector3D feet;
    float facingDegrees = 0;
};

/// A ring around each, with an arrow the way it faces. They show through whatever is in front.
Batch batchOfMarks(const std::vector<Mark>& marks);

/// Something of the editor's that can be dragged.
struct Knob {
    QVector3D place;
    float radius = 0;
    /// In linear light.
    QVector3D colour;
};
Batch batchOfKnobs(const std::vector<Knob>& knobs);
/// A line from each even point to the next.
Batch batchOfLines(const std::vector<QVector3D>& ends);
/// How `batchOfBands` draws.
struct BandStyle {
    /// In blocks.
    float width = 0;
    /// In linear light, with its opacity.
    QVector4D colour;
    bool showsThrough = false;
};
/// A flat band from each even point to the next.
Batch batchOfBands(const std::vector<QVector3D>& ends, const BandStyle& style);

/// An entity's places by tick, as one line for the minute up to `now` and another for the minute after it.
std::vector<Batch> batchesOfPath(const std::map<int, QVector3D>& path, int now);

} // namespace tsumiki
