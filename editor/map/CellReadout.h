#pragma once

#include "editor/map/MapCursor.h"

#include <QWidget>

namespace tsumiki {

/// Says which cell the pointer is on, and how high that is: the 3D view has no headers or digits to tell.
class CellReadout : public QWidget {
    Q_OBJECT

public:
    explicit CellReadout(MapCursor& cursor);

    QString text() const;

protected:
    /// A label would have the whole tab laid out again at each move of the pointer.
    void paintEvent(QPaintEvent* event) override;

private:
    MapCursor& m_cursor;
};

} // namespace tsumiki
