#pragma once

#include "OrbitCamera.h"

#include <QWidget>

class QTreeWidget;
class QTreeWidgetItem;

namespace tsumiki {

class GameView;
class PlayControls;

/// Looks into the running match: `g.state`, the entities and the chosen one's fields, collision shapes and a free
/// camera.
class MatchPanel : public QWidget {
    Q_OBJECT

public:
    MatchPanel(PlayControls& controls, GameView& view);

    QList<QAction*> viewActions() const { return {m_shapes, m_freeCamera}; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent*) override { m_refreshTimer.start(); }

private:
    void adoptPlayer();
    void frameField();
    bool onMouse(const QMouseEvent& event);
    void choose(const QString& id);
    void apply();
    void refresh();
    void showInspection(const Json& inspection);

    PlayControls& m_controls;
    GameView& m_view;
    QAction* m_shapes;
    QAction* m_freeCamera;
    QTreeWidget* m_tree;
    QWidget* m_hint;
    OrbitCamera m_camera;
    QPointF m_lastMouse;
    std::optional<Followed> m_chosen;
    int m_round = 1;
    QTimer m_refreshTimer;
};

} // namespace tsumiki
