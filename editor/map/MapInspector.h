#pragma once

#include "MapTools.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace tsumiki {

/// The tool's options, and the edited map's size, selection and level colours.
class MapInspector : public QWidget {
    Q_OBJECT

public:
    MapInspector(MapTools& tools, QAction* resize, QWidget* parent = nullptr);

private:
    void showMap();
    void showSelection();
    void chooseColour(int level);
    void changeColours(const std::function<void(MapColours&)>& change);

    MapCursor& m_cursor;
    QLabel* m_size;
    QLabel* m_selection;
    QListWidget* m_colours;
    QAction* m_addLevel;
    QAction* m_removeLevel;
};

} // namespace tsumiki
