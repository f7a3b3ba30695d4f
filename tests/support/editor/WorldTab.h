#pragma once

#include "editor/world/WorldCanvas.h"
#include "tests/support/editor/Studio.h"

namespace tsumiki {

/// The World tab of a studio, by mouse. The tab is showing.
class WorldTab {
public:
    explicit WorldTab(Studio& studio) : m_canvas(*studio.window.findChild<WorldCanvas*>()) {}

    WorldCanvas& canvas() const { return m_canvas; }
    const WorldModel& world() const { return m_canvas.world(); }
    core::CellRect areaOf(const QString& map) const { return world().layout().areas.at(map); }
    /// The middle of a cell of that map, which may lie off it.
    QPoint pointOf(const QString& map, core::Cell cell) const
    {
        return m_canvas.camera().toWidget(middleOf(areaOf(map), cell)).toPoint();
    }
    /// A place on it that is clear of its edges, and of an arrow in its middle.
    QPoint gripOf(const QString& map) const { return pointOf(map, {areaOf(map).width / 4, areaOf(map).depth / 4}); }

    void click(QPoint point) const { QTest::mouseClick(&m_canvas, Qt::LeftButton, {}, point); }
    void drag(const QString& map, core::Cell by, Qt::KeyboardModifiers modifiers = {}) const
    {
        const QPoint grip = gripOf(map);
        dragMouse(&m_canvas, {grip, grip + (QPointF(by.column, by.row) * m_canvas.camera().zoom).toPoint()}, modifiers);
    }
    /// Drags `map` until it lies against that side of `other`.
    void dragBeside(const QString& map, const QString& other, core::Side side, int offset = 0) const
    {
        drag(map, core::cellsBeside(areaOf(other), side, offset, areaOf(map)).corner() - areaOf(map).corner());
    }
    void dragDoor(const Pick& from, const Pick& to) const
    {
        dragMouse(&m_canvas, {pointOf(from.map, from.cell), pointOf(to.map, to.cell)}, Qt::ControlModifier);
    }

private:
    WorldCanvas& m_canvas;
};

} // namespace tsumiki
