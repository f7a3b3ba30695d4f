#pragma once

#include "editor/sprites/PixelCommands.h"

#include <QWidget>

class QListView;
class QPushButton;

namespace tsumiki {

class FrameListModel;
class Swatches;

/// What to draw with, and where: the image's colours and others, and all of the sprite's frames.
class PixelInspector : public QWidget {
    Q_OBJECT

public:
    PixelInspector(SpriteCursor& cursor, PixelCommands& commands);

private:
    void drawWith(QRgb colour);
    void showColour();
    void showFrames();

    SpriteCursor& m_cursor;
    PixelTools& m_tools;
    QPushButton* m_colour;
    Swatches* m_own;
    Swatches* m_standard;
    FrameListModel* m_frameModel;
    QListView* m_frames;
};

} // namespace tsumiki
