#pragma once

#include "GameView.h"
#include "MapCursor.h"
#include "OrbitCamera.h"
#include "Raycast.h"

#include <QKeyEvent>

namespace tsumiki {

/// Shows the edited map in the viewport, through a host of its own, and turns the mouse there into camera moves and
/// selections. It draws only when something has changed.
class MapPreview : public QObject {
    Q_OBJECT

public:
    MapPreview(MapCursor& cursor, GameView& view);

    /// While inactive, it leaves the view to someone else and keeps everything as it is.
    void setActive(bool isActive);
    void frameMap();

    /// Whether the view shows the document as it is now.
    bool isUpToDate() const { return m_session && !m_session->isBusy() && !m_needsFrame; }
    Session& session() { return *m_session; }

Q_SIGNALS:
    void keyPressed(QKeyEvent* event);
    void logged(tsumiki::Session::Level level, const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void restartHost();
    void onFailed(const Fault& fault);
    void invalidate();
    void sync();
    void present();
    void onMouse(const QMouseEvent& event);
    void onWheel(const QWheelEvent& event);
    std::optional<core::TerrainHit> pick(QPointF position) const;

    MapCursor& m_cursor;
    GameView& m_view;
    std::unique_ptr<Session> m_session;
    OrbitCamera m_camera;
    QPointF m_lastMouse;
    bool m_isActive = true;
    /// Until the user moves the camera, it follows the size of the map and of the view.
    bool m_keepsFraming = true;
    bool m_hasDrawn = false;

    // What the host has not been told yet. Changes pile up here while it is busy, and go as one.
    bool m_needsProject = true;
    bool m_needsMap = true;
    core::CellRect m_changedCells;
    bool m_needsFrame = false;
};

} // namespace tsumiki
