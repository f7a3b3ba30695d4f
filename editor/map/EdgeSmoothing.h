#pragma once

#include "desktop/render/GameView.h"

#include <QElapsedTimer>
#include <QTimer>

namespace tsumiki {

/// Decides which of an editor's frames have smooth edges, which take four times the pixels. Where the renderer is quick
/// all do. Elsewhere it keeps up with the mouse first, and draws once more when things are at rest.
class EdgeSmoothing : public QObject {
    Q_OBJECT

public:
    explicit EdgeSmoothing(const GameView& view);

    void setOn(bool isOn) { m_isOn = isOn; }
    /// For the frame that is about to be drawn.
    player::Detail nextDetail();

Q_SIGNALS:
    /// The frame that is drawn in answer will be smooth.
    void redrawWanted();

private:
    void judgeRenderer();

    const GameView& m_view;
    QTimer m_rest;
    /// Invalid unless the latest frame was smooth.
    QElapsedTimer m_sinceSmoothFrame;
    bool m_isOn = false;
    bool m_isQuick = false;
    bool m_isAtRest = false;
};

} // namespace tsumiki
