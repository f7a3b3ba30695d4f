#pragma once

#include "editor/map/MapCursor.h"

#include <QWidget>

class QLabel;

namespace tsumiki {

/// What the selected cells are and hold, with a named button for each thing that can be done to several.
class SelectionFields : public QWidget {
    Q_OBJECT

public:
    /// `commands` are those of the Edit menu.
    SelectionFields(MapCursor& cursor, const QList<QAction*>& commands);

private:
    QStringList linesOfCell(core::Cell cell) const;
    QStringList linesOfArea(const core::CellRect& area) const;
    /// In rule units, as a script writes a place.
    QString placeForScripts() const;
    void refresh();

    MapCursor& m_cursor;
    QLabel* m_title;
    QLabel* m_details;
    QAction* m_copyPlace;
    QWidget* m_buttons;
};

} // namespace tsumiki
