#pragma once

#include "core/physics/Raycast.h"
#include "desktop/render/GameView.h"
#include "desktop/render/Marks.h"
#include "editor/map/EdgeSmoothing.h"
#include "editor/map/Footprints.h"
#include "editor/map/MapTools.h"
#include "editor/map/ThingHandles.h"
#include "editor/widgets/OrbitCamera.h"

#include <QKeyEvent>

namespace tsumiki {

/// Shows the edited map in the viewport, through a host of its own, and turns the mouse there into camera moves and
/// the tools' work. It draws only when something has changed.
class MapPreview : public QObject {
    Q_OBJECT

public:
    MapPreview(MapTools& tools, Footprints& footprints, GameView& view);

    /// While inactive, it leaves the view to someone else and keeps everything as it is.
    void setActive(bool isActive);
    /// The mouse and the keys then edit nothing. They move the camera, and answer a pick that the tools ask for.
    void setOnlyPicks(bool onlyPicks) { m_onlyPicks = onlyPicks; }
    /// They are drawn over the map.
    void setDots(const std::vector<Knob>& dots);
    void frameMap();
    void frame(const core::CellRect& area);
    void setAngle(OrbitCamera::Angle angle);
    void zoom(int steps);
    void setSmoothsEdges(bool smooths);
    bool hasFocus() const;
    /// Returns whether it is one of the keys that move the camera.
    bool moveCamera(const QKeyEvent& event);
    /// Takes a key as if it were pressed in the view: arrows go by the picture, and the camera keeps up with them.
    void pressKey(const QKeyEvent& event);
    /// The cell that is seen at a point of the view.
    std::optional<core::Cell> cellAt(QPointF position) const;

    /// What is seen there that the cell does not say.
    MapTools::Target targetAt(QPointF position) const;
    std::optional<QPointF> placeOfHandle(ThingHandles::Role role) const { return m_handles.placeOf(role, sight()); }

    /// Whether the view shows the document as it is now.
    bool isUpToDate() const { return m_session && !m_session->isBusy() && !m_needsFrame; }
    Session& session() { return *m_session; }

Q_SIGNALS:
    /// One that edits, as the grid would get it.
    void keyPressed(const QKeyEvent& event);
    /// By a right click that was no drag, at a point of the view.
    void menuWanted(QPointF position);
    void logged(tsumiki::Session::Level level, const QString& text, const tsumiki::Place& place = {});

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void restartHost();
    void onFailed(const Fault& fault);
    void invalidate();
    void sync();
    /// One by one where they have only been changed, and otherwise all anew.
    void sendThings(const Things& things, const ThingSet& changed);
    void noteSent(const Things& things);
    void present();
    void onMouse(const QMouseEvent& event);
    void onCameraMoved();
    std::optional<QVector3D> placeAt(QPointF position) const;
    /// A drag goes on past the edge of the map, as it does in the grid.
    std::optional<core::Cell> cellBeyondEdgeAt(QPointF position) const;
    void bringIntoSight(core::Cell cell);
    bool usesTools() const { return !m_onlyPicks || !m_tools.prompt().isEmpty(); }
    /// There is a map.
    const std::vector<Batch>& batchesOfOverlays();
    /// Returns whether one of them took the click.
    bool pressOverlays(QPointF position);
    void showReach();
    void aimAt(const core::CellRect& area);
    /// Through the camera that was last drawn, so it finds what the user sees.
    ThingHandles::Sight sight() const { return {m_session->scene().frame().camera, m_view.size()}; }
    std::optional<core::TerrainHit> pick(QPointF position) const;

    MapTools& m_tools;
    MapCursor& m_cursor;
    Footprints& m_footprints;
    GameView& m_view;
    EdgeSmoothing m_smoothing{m_view};
    std::unique_ptr<Session> m_session;
    OrbitCamera m_camera;
    ThingHandles m_handles{m_cursor};
    std::shared_ptr<Image> m_reach;
    std::optional<Batch> m_dots;
    /// Made when they are first drawn.
    std::optional<std::vector<Batch>> m_overlays;
    bool m_isPressOnOverlay = false;
    QPointF m_lastMouse;
    /// How many pixels it has gone since a button was pressed.
    double m_dragged = 0;
    bool m_isActive = true;
    bool m_onlyPicks = false;
    /// Until the user moves the camera, it follows the size of the map and of the view.
    bool m_keepsFraming = true;
    bool m_hasDrawn = false;

    // What the host has not been told yet. Changes pile up here while it is busy, and go as one.
    bool m_needsProject = true;
    /// The settings have changed, and perhaps only in what is never drawn.
    bool m_mayNeedProject = false;
    /// What `drawnPartOf` gave for those that the host has.
    Settings m_sentSettings;
    bool m_needsMap = true;
    ThingSet m_changedThings;
    /// Each thing that the host has, in its order.
    std::vector<ThingId> m_sentThings;
    /// By a layer's index.
    std::map<int, core::CellRect> m_changedCells;
    bool m_showsSolids = false;
    bool m_needsFrame = false;
};

} // namespace tsumiki
