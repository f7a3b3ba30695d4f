#pragma once

#include "editor/map/MapTools.h"

#include <QWidget>

class QLabel;

namespace tsumiki {

/// The tool's options, what the edited layer is painted with, and the map's size, selection, sky and light.
class MapInspector : public QWidget {
    Q_OBJECT

public:
    MapInspector(MapTools& tools, QAction* resize, QWidget* parent = nullptr);

private:
    void showMap();
    void showSelection();

    MapCursor& m_cursor;
    QLabel* m_size;
    QLabel* m_selection;
};

} // namespace tsumiki
