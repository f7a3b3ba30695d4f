#pragma once

#include "desktop/input/InputCapture.h"
#include "desktop/render/OverlayView.h"
#include "desktop/session/Session.h"
#include "editor/widgets/OrbitCamera.h"
#include "player/Lobby.h"
#include "player/Recorder.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace tsumiki {

class StillWindow;
class Viewport;
struct StillScreen;

/// A small game in a viewport and a host of its own, both made when it is first seen. It takes the keyboard once it is
/// clicked, and runs only while it is shown.
class LivePreview : public QWidget {
    Q_OBJECT

public:
    enum class Drag { Orbits, Pans };

    explicit LivePreview(QWidget* parent = nullptr);
    ~LivePreview() override;

    /// Loads again only what differs from the last one.
    void showGame(Project project);
    /// The game's looks screen, open at this option of this slot.
    void showLooks(Project project, const QString& slot, int option);
    /// One of the game's screens as it would be with this `status`, over its warm-up. It is only to look at.
    void showScreen(Project project, const player::Status& status, const StillScreen& screen);
    /// Whether time passes. If not, it draws only when something changes.
    void setRunning(bool isRunning);
    /// With none, the game's own camera is used.
    void setCamera(const std::optional<OrbitCamera>& camera, Drag drag = Drag::Orbits);

    bool isUpToDate() const { return m_session && !m_session->isBusy() && !m_needsFrame && !m_next; }

Q_SIGNALS:
    void logged(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void createViewport();
    void loadNext();
    void invalidate();
    void sync();

    Viewport* m_viewport = nullptr;
    std::unique_ptr<InputCapture> m_capture;
    std::unique_ptr<Session> m_session;
    Project m_shown;
    std::optional<Project> m_next;
    player::Lobby m_lobby;
    player::Overlay m_overlay;
    std::unique_ptr<StillWindow> m_still;
    /// Once it has shown a screen.
    std::unique_ptr<OverlayView> m_overlayView;
    player::Recorder m_recorder;
    std::optional<OrbitCamera> m_camera;
    Drag m_drag = Drag::Orbits;
    QPointF m_lastMouse;
    QTimer m_ticker;
    bool m_isRunning = false;
    bool m_needsFrame = false;
    int m_ticksDue = 0;
};

/// A project of these settings, with the assets and sprites of `source` that they name.
Project withFilesOf(const Project& source, Settings settings);

/// A flat yard with one thing of this kind in the middle, which the keyboard steers if it is a walker.
Project yardWith(const Project& source, Kind kind, double facing = 0);

} // namespace tsumiki
