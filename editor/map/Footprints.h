#pragma once

#include "desktop/render/DrawList.h"
#include "editor/map/MapCursor.h"

#include <QPainterPath>

namespace tsumiki {

/// The ground that each large solid thing of the edited map stands in the way on. It is worked out when asked for.
class Footprints : public QObject {
public:
    struct Footprint {
        ThingId thing;
        /// In blocks from the middle of the map, with z for y.
        QPainterPath shape;
    };

    explicit Footprints(MapCursor& cursor);

    const std::vector<Footprint>& all();
    /// The last thing whose footprint covers the middle of that cell.
    std::optional<ThingId> thingOver(core::Cell cell);
    /// Their outlines, for the 3D view.
    const Batch& outlines();

private:
    const QPainterPath& shapeOfKind(const QString& kind);

    MapCursor& m_cursor;
    QHash<QString, QPainterPath> m_shapesOfKinds;
    std::optional<std::vector<Footprint>> m_all;
    std::optional<Batch> m_outlines;
};

} // namespace tsumiki
