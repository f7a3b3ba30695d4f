#pragma once

#include "editor/map/MapTools.h"

#include <QWidget>

class QLabel;

namespace tsumiki {

class Fold;

/// Shows what is chosen: the tool's options and what it paints with, the chosen things, or the selected cells. The map
/// itself comes last, and is open while nothing else is chosen.
class MapInspector : public QWidget {
    Q_OBJECT

public:
    /// `editActions` work on the selection.
    MapInspector(MapTools& tools, QAction* resize, const QList<QAction*>& editActions, QWidget* parent = nullptr);

private:
    QWidget* createMapForm(QAction* resize);
    void showMap();
    void showChosen();

    MapTools& m_tools;
    MapCursor& m_cursor;
    QWidget* m_selection;
    QWidget* m_options;
    QWidget* m_materials;
    QWidget* m_tiles;
    QLabel* m_size = nullptr;
    Fold* m_map = nullptr;
    bool m_isMapChosen = false;
};

} // namespace tsumiki
