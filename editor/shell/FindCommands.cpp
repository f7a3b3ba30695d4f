#include "editor/shell/FindCommands.h"

#include "editor/edits/Things.h"
#include "editor/find/FindPanel.h"
#include "editor/map/MapEditor.h"
#include "editor/scripts/ScriptsPanel.h"
#include "editor/shell/Editors.h"
#include "editor/texts/TextsPanel.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Icons.h"

#include <QDockWidget>
#include <QMainWindow>

namespace tsumiki {

FindCommands::FindCommands(FindPanel& panel, QDockWidget& dock, Editors& editors)
    : QObject(&dock),
      m_panel(panel),
      m_dock(dock),
      m_editors(editors),
      m_find(makeAction(this, "find-in-project", tr("Find in the &project…"), QKeySequence::Find))
{
    m_find->setIcon(icon("find"));
    connect(m_find, &QAction::triggered, this, [this] {
        raisePanel();
        m_panel.beginTyping();
    });
    connect(&panel, &FindPanel::placeChosen, this, &FindCommands::goTo);
    connect(&editors, &QTabWidget::currentChanged, this, &FindCommands::updateShortcuts);
    connect(editors.scripts().editActions().first(), &QAction::enabledChanged, this, &FindCommands::updateShortcuts);
    // That is off while no project is open.
    connect(dock.toggleViewAction(), &QAction::enabledChanged, m_find, &QAction::setEnabled);
    updateShortcuts();
}

void FindCommands::showUses(const NamedPart& part)
{
    raisePanel();
    m_panel.showUses(part);
}

void FindCommands::raisePanel()
{
    constexpr int roomForRows = 190;
    m_dock.show();
    m_dock.raise();
    if (m_dock.isFloating())
        m_dock.activateWindow();
    else if (m_dock.height() < roomForRows)
        static_cast<QMainWindow*>(m_dock.window())->resizeDocks({&m_dock}, {roomForRows}, Qt::Vertical);
}

void FindCommands::goTo(const FoundPlace& found)
{
    if (found.place.place.startsWith("startingPoints."))
        return Q_EMIT startingPointsWanted();
    m_editors.showCause(found.place);
    if (found.thing == ThingId::None)
        return;
    m_editors.map().tools().setTool(Tool::Things);
    const Map& map = *m_editors.map().cursor().map();
    m_editors.map().reveal(cellOf(map, map.things().at(found.thing)).value_or(core::Cell()), found.thing);
}

void FindCommands::updateShortcuts()
{
    QList<QKeySequence> keys{Qt::CTRL | Qt::SHIFT | Qt::Key_F};
    if (!m_editors.texts().isVisible() && !m_editors.scripts().editActions().first()->isEnabled())
        keys.prepend(QKeySequence::Find);
    m_find->setShortcuts(keys);
}

} // namespace tsumiki
