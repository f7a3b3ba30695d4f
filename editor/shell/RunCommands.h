#pragma once

#include <QObject>

class QAction;
class QDockWidget;

namespace tsumiki {

class Editors;
class GamePane;
class PlayControls;
class RunsPanel;
struct RunToWatch;

/// Joins the panel of friends' runs to the map and to the running game.
class RunCommands : public QObject {
    Q_OBJECT

public:
    /// `dock` holds `panel`.
    RunCommands(RunsPanel& panel, QDockWidget& dock, Editors& editors, PlayControls& controls, GamePane& gamePane);

    QAction* addRunsAction() const;
    /// Takes the runs among files that have been dropped, and returns the rest.
    QStringList takeRuns(QStringList paths);

private:
    void makeRoom();
    void updateWatchHere();
    void watch(const RunToWatch& run);

    RunsPanel& m_panel;
    QDockWidget& m_dock;
    Editors& m_editors;
    PlayControls& m_controls;
    GamePane& m_gamePane;
    /// In the menu of a cell that a run has been on.
    QAction* m_watchHere;
};

} // namespace tsumiki
