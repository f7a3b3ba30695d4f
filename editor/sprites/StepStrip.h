#pragma once

#include "editor/sprites/SpriteCursor.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QSpinBox;

namespace tsumiki {

/// The steps of the clip's direction in a row, to reorder, time and remove, and the current one with its onion skin.
class StepStrip : public QWidget {
    Q_OBJECT

public:
    explicit StepStrip(SpriteCursor& cursor, QWidget* parent = nullptr);

private:
    QImage pictureOfStep(const ClipStep& step) const;
    void moveStep(int from, int to);
    void drawCurrent();
    void refresh();
    void showCurrent();

    SpriteCursor& m_cursor;
    QListWidget* m_list;
    QSpinBox* m_duration;
    QLabel* m_current;
    QAction* m_earlier;
    QAction* m_later;
    QAction* m_remove;
    QAction* m_onionSkin;
};

} // namespace tsumiki
