#pragma once

#include "editor/widgets/OrbitCamera.h"
#include "editor/widgets/VariableList.h"

#include <QWidget>

class QTreeWidget;
class QTreeWidgetItem;

namespace tsumiki {

class GameView;
class PlayControls;

/// Looks into the running match: its variables, `g.state`, the things with their health and own variables, the chosen
/// one's fields, collision shapes and a free camera.
class MatchPanel : public QWidget {
    Q_OBJECT

public:
    MatchPanel(PlayControls& controls, GameView& view);

    QList<QAction*> viewActions() const { return {m_shapes, m_freeCamera}; }
    /// Whether another panel shows what is `running`, even while this one is hidden.
    void setWatched(bool isWatched);

Q_SIGNALS:
    /// As an inspection has it. It is empty once the match is gone.
    void running(const tsumiki::Json& places);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent*) override { m_refreshTimer.start(); }

private:
    void adoptPlayer();
    void frameField();
    bool onMouse(const QMouseEvent& event);
    void choose(const QString& id);
    void goToLastChangeOf(const QString& variable);
    void apply();
    void refresh();
    void showInspection(const Json& inspection);
    void showVariables(const VariableValues& variables);

    PlayControls& m_controls;
    GameView& m_view;
    QAction* m_shapes;
    QAction* m_freeCamera;
    VariableList* m_variables;
    /// Of the whole game, since a match learns of a map's variables only when it gets there. Found when first shown.
    std::optional<VariableValues> m_firstValues;
    QTreeWidget* m_tree;
    QWidget* m_hint;
    OrbitCamera m_camera;
    QPointF m_lastMouse;
    std::optional<Followed> m_chosen;
    int m_round = 1;
    bool m_isWatched = false;
    QTimer m_refreshTimer;
};

} // namespace tsumiki
