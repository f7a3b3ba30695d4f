#pragma once

#include "core/terrain/Grid.h"
#include "desktop/render/DrawList.h"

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
    /// Plain text. Empty for none.
    virtual QString toolTipAt(QPointF /*position*/, const QString& /*mapName*/, const QTransform& /*toWidget*/) const
    {
        return {};
    }

    /// What it draws in the 3D view, where that has anything of it.
    virtual std::vector<Batch> batchesOn(const QString& /*mapName*/, const core::Heightmap& /*heights*/) const
    {
        return {};
    }
    /// As `press`, in that view. `toView` takes a place in blocks to its pixels.
    virtual bool pressInView(QPointF /*position*/, const QString& /*mapName*/, const core::Heightmap& /*heights*/,
                             const std::function<QPointF(const QVector3D&)>& /*toView*/)
    {
        return false;
    }
};

} // namespace tsumiki
