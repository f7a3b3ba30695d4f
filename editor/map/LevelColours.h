#pragma once

#include "editor/map/MapCursor.h"

#include <QWidget>

class QListWidget;

namespace tsumiki {

/// The colours that the edited map has where it is not painted.
class LevelColours : public QWidget {
    Q_OBJECT

public:
    explicit LevelColours(MapCursor& cursor, QWidget* parent = nullptr);

private:
    void showMap();
    void chooseColour(int level);
    void changeColours(const std::function<void(MapColours&)>& change);

    MapCursor& m_cursor;
    QListWidget* m_colours;
    QAction* m_addLevel;
    QAction* m_removeLevel;
};

} // namespace tsumiki
