#include "editor/world/WorldPanel.h"

#include "editor/widgets/Actions.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/WhileShown.h"
#include "editor/world/WorldCanvas.h"
#include "editor/world/WorldInspector.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QCheckBox>
#include <QToolButton>

namespace tsumiki {

WorldPanel::WorldPanel(Document& document)
    : m_world(document), m_canvas(new WorldCanvas(m_world)), m_commands(m_world, *m_canvas)
{
    fillWith(this, column({createToolBar(), m_canvas, createHintRow()}, m_canvas));
    setFocusProxy(m_canvas);
    m_canvas->setTool(WorldCanvas::Tool::Move);
    const auto refreshWhileShown = whileShown(this, [this] { refresh(); });
    connect(&document, &Document::edited, this, refreshWhileShown);
    connect(&document, &Document::opened, this, [this, refreshWhileShown] {
        m_isNewProject = true;
        refreshWhileShown();
    });
}

QWidget* WorldPanel::createInspector()
{
    return createWorldInspector(m_world, *m_canvas, m_commands);
}

void WorldPanel::noteEditedMap(const QString& name)
{
    if (std::exchange(m_editedMap, name) != name && !isVisible())
        m_hasEditedMapChanged = true;
}

void WorldPanel::showEvent(QShowEvent*)
{
    if (std::exchange(m_hasEditedMapChanged, false)) {
        m_world.choose(m_editedMap);
        m_canvas->reveal(m_editedMap);
    }
}

void WorldPanel::refresh()
{
    m_world.refresh();
    if (std::exchange(m_isNewProject, false))
        m_canvas->showAll();
}

QWidget* WorldPanel::createToolBar()
{
    const auto add = [this](const QString& name, const QString& text, const QKeySequence& keys, const auto& act) {
        QAction* action = makeAction(this, name, text, keys);
        action->setObjectName("world-" + name);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        addAction(action);
        connect(action, &QAction::triggered, this, act);
        return action;
    };
    auto* tools = new QActionGroup(this);
    tools->addAction(
        add("move", tr("Move and join"), Qt::Key_V, [this] { m_canvas->setTool(WorldCanvas::Tool::Move); }));
    tools->addAction(add("door", tr("Make a door"), Qt::Key_D, [this] { m_canvas->setTool(WorldCanvas::Tool::Door); }));
    for (QAction* tool : tools->actions())
        tool->setCheckable(true);
    tools->actions().first()->setChecked(true);

    auto* bothWays = new QCheckBox(tr("Both ways"));
    bothWays->setObjectName("newDoorBothWays");
    bothWays->setToolTip(tr("A new door gets a door that leads back"));
    bothWays->setChecked(true);
    connect(bothWays, &QCheckBox::toggled, m_canvas, &WorldCanvas::setBothWays);

    QToolBar* bar = toolRow(tools->actions());
    bar->addWidget(bothWays);
    QAction* zoomIn = add("zoom-in", tr("Zoom in"), QKeySequence::ZoomIn, [this] { m_canvas->zoom(1); });
    QAction* zoomOut = add("zoom-out", tr("Zoom out"), QKeySequence::ZoomOut, [this] { m_canvas->zoom(-1); });
    QAction* all = add("frame", tr("Show every map"), Qt::CTRL | Qt::Key_0, [this] { m_canvas->showAll(); });
    addAll(bar, {nullptr, m_commands.newMapAction(), nullptr, zoomIn, zoomOut, all});
    for (QAction* named : tools->actions() + QList{m_commands.newMapAction(), all})
        qobject_cast<QToolButton*>(bar->widgetForAction(named))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return bar;
}

QWidget* WorldPanel::createHintRow()
{
    QLabel* hint = hintLabel();
    QLabel* place = hintLabel();
    hint->setObjectName("worldHint");
    place->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    // A second line would resize the canvas in the middle of a drag.
    for (QLabel* label : {hint, place}) {
        label->setWordWrap(false);
        layout->addWidget(label, label == hint ? 5 : 2);
    }
    connect(m_canvas, &WorldCanvas::hinted, row, [hint, place](const QString& text, const QString& cell) {
        hint->setText(text);
        place->setText(cell);
    });
    return row;
}

} // namespace tsumiki
