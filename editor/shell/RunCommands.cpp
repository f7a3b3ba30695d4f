#include "editor/shell/RunCommands.h"

#include "editor/map/MapEditor.h"
#include "editor/play/GamePane.h"
#include "editor/play/PlayControls.h"
#include "editor/replaying/RunFolder.h"
#include "editor/runs/RunsPanel.h"
#include "editor/shell/Editors.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Icons.h"

#include <QDockWidget>
#include <QMainWindow>

namespace tsumiki {

RunCommands::RunCommands(RunsPanel& panel, QDockWidget& dock, Editors& editors, PlayControls& controls,
                         GamePane& gamePane)
    : QObject(&dock),
      m_panel(panel),
      m_dock(dock),
      m_editors(editors),
      m_controls(controls),
      m_gamePane(gamePane),
      m_watchHere(makeAction(this, "watch-run-here", tr("&Watch a friend's run from here")))
{
    MapCursor& cursor = editors.map().cursor();
    m_watchHere->setIcon(icon("add-runs"));
    editors.map().offerOnCells(m_watchHere);
    updateWatchHere();
    connect(m_watchHere, &QAction::triggered, this, [this, &cursor] {
        if (const std::shared_ptr<RunOverlay> overlay = m_panel.overlay())
            m_panel.choose(overlay->arrivalsOn(cursor.mapName(), cursor.current()));
    });
    for (const auto signal : {&MapCursor::mapChanged, &MapCursor::selectionChanged, &MapCursor::overlaysChanged})
        connect(&cursor, signal, this, &RunCommands::updateWatchHere);

    connect(&dock, &QDockWidget::visibilityChanged, this, [this](bool isVisible) { m_panel.setInSight(isVisible); });
    connect(&panel, &RunsPanel::overlayChanged, this,
            [this, &cursor] { cursor.setOverlay("runs", m_panel.overlay()); });
    connect(&panel, &RunsPanel::attentionWanted, this, [this] {
        m_dock.show();
        m_dock.raise();
    });
    connect(&panel, &RunsPanel::roomWanted, this, &RunCommands::makeRoom);
    connect(&panel, &RunsPanel::watchRequested, this, &RunCommands::watch);
    connect(&panel, &RunsPanel::mapSuggested, this, [this](const QString& map) {
        if (!m_controls.player())
            m_editors.showNamed(Named::Map, map);
    });
    connect(&panel, &RunsPanel::placeChosen, this, [this](const QString& map, core::Cell cell) {
        m_controls.stop();
        m_editors.showNamed(Named::Map, map);
        m_editors.map().reveal(cell, {});
    });
}

QAction* RunCommands::addRunsAction() const
{
    return m_panel.addRunsAction();
}

QStringList RunCommands::takeRuns(QStringList paths)
{
    const auto others = std::stable_partition(paths.begin(), paths.end(), looksLikeRun);
    m_panel.addRuns({paths.begin(), others});
    return {others, paths.end()};
}

void RunCommands::makeRoom()
{
    constexpr int roomForLines = 170;
    if (auto* window = qobject_cast<QMainWindow*>(m_dock.parentWidget()))
        window->resizeDocks({&m_dock}, {std::max(m_dock.height(), roomForLines)}, Qt::Vertical);
}

void RunCommands::updateWatchHere()
{
    const MapCursor& cursor = m_editors.map().cursor();
    const std::shared_ptr<RunOverlay> overlay = m_panel.overlay();
    m_watchHere->setVisible(overlay && !overlay->arrivalsOn(cursor.mapName(), cursor.current()).empty());
}

void RunCommands::watch(const RunToWatch& run)
{
    if (run.olderGame)
        m_controls.playAsItIs(*run.olderGame, run.replay);
    else if (!m_controls.play([](Project project) { return project; }, run.replay))
        return;
    m_gamePane.remark(run.remark);
    m_dock.raise();
    if (run.fromTick > 0) {
        m_controls.player()->seek(run.fromTick);
        m_controls.player()->setPaused(false);
    }
}

} // namespace tsumiki
