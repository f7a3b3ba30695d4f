#pragma once

#include <QPainter>

namespace tsumiki {

/// What a panel draws over the map's grid. Each function is told which map is shown, and given `toWidget`, which takes
/// a place in cells, from (0, 0) at the first cell's outer corner, to the widget's pixels.
class MapOverlay {
public:
    virtual ~MapOverlay() = default;

    virtual void paint(QPainter& painter, const QString& mapName, const QTransform& toWidget) const = 0;
    /// Returns whether it took the click, which the map's tools then never see.
    virtual bool press(QPointF /*position*/, const QString& /*mapName*/, const QTransform& /*toWidget*/)
    {
        return false;
    }
};

} // namespace tsumiki
