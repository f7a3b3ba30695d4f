#pragma once

#include "editor/map/GridPainter.h"
#include "editor/map/HeightTyping.h"
#include "editor/map/MapTools.h"

#include <QAbstractScrollArea>

namespace tsumiki {

/// One layer of a map as a spreadsheet.
class HeightGrid : public QAbstractScrollArea {
    Q_OBJECT

public:
    HeightGrid(MapTools& tools, Footprints& footprints, QWidget* parent = nullptr);

    GridLayout gridLayout() const;
    /// The cell under `fixed`, a point of the viewport, stays where it is.
    void zoom(int steps, std::optional<QPoint> fixed = {});
    /// Shows the whole map, as far as its numbers stay readable.
    void fit();
    /// Shows all of `area`, however small that makes the cells.
    void frame(const core::CellRect& area);
    /// As far as the map reaches.
    void centreOn(const core::CellRect& area);
    /// Moves or edits, also while it is hidden. Returns whether the key meant anything.
    bool handleKey(const QKeyEvent& event);

Q_SIGNALS:
    void refused(const QString& reason);
    /// `place` is on the screen.
    void menuWanted(const QPoint& place, tsumiki::core::Cell cell);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent*) override { m_tools.finish(); }
    void wheelEvent(QWheelEvent* event) override;

private:
    bool moveByKey(const QKeyEvent& event);
    bool editByKey(const QKeyEvent& event);
    void letGo();
    void pickMaterial(int number);
    void selectAt(QPoint position, bool extends);
    bool selectsByItself() const;
    MapTools::Target targetAt(core::Cell cell) const;
    void updateScrollBars();
    void revealCurrent();

    MapTools& m_tools;
    MapCursor& m_cursor;
    Footprints& m_footprints;
    HeightTyping m_typing;
    KindPictures m_kindPictures;
    double m_cellSize = 28;
    bool m_keepsFitting = true;
    /// Where the drag began: on a header, it selects whole rows or columns.
    QPoint m_pressedAt;
    bool m_isPressOnOverlay = false;
    /// Enter goes back to the column where a run of Tabs began.
    std::optional<int> m_tabStart;
};

} // namespace tsumiki
