#include "editor/map/MapEditor.h"

#include "editor/map/HeightGrid.h"
#include "editor/map/LayerBar.h"
#include "editor/map/MapInspector.h"
#include "editor/map/MapPreview.h"
#include "editor/map/WalkOverlay.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Drags.h"
#include "editor/widgets/EventControls.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/Viewport.h"

#include <QBoxLayout>
#include <QtWidgets>

namespace tsumiki {

QLabel* createPromptLabel(const MapTools& tools)
{
    QLabel* label = plainLabel();
    label->setObjectName("prompt");
    label->setMargin(6);
    label->setAutoFillBackground(true);
    label->setBackgroundRole(QPalette::Highlight);
    label->setForegroundRole(QPalette::HighlightedText);
    label->hide();
    QObject::connect(&tools, &MapTools::changed, label, [label, &tools] {
        label->setText(tools.prompt());
        label->setVisible(!tools.prompt().isEmpty());
    });
    return label;
}

MapEditor::MapEditor(Document& document, Viewport& viewport, QWidget* parent)
    : QWidget(parent),
      m_cursor(document),
      m_viewport(viewport),
      m_preview(std::make_unique<MapPreview>(m_tools, viewport.view())),
      m_walks(std::make_unique<WalkOverlay>(m_cursor, *m_preview)),
      m_grid(new HeightGrid(m_tools)),
      m_layerBar(new LayerBar(m_cursor)),
      m_panes(new QStackedWidget),
      m_problem(problemLabel()),
      m_notes(hintLabel()),
      m_toolHint(hintLabel()),
      m_viewHint(hintLabel())
{
    createViewActions();
    createEventActions();
    m_toolBar = toolRow(m_tools.actions() << m_eventActions.last() << nullptr << m_commands.action("hills")
                                          << m_commands.action("maze") << nullptr << m_viewActions);
    auto* addMap = new QPushButton(tr("Add a map"));
    addMap->setObjectName("addMap");
    connect(addMap, &QPushButton::clicked, m_commands.action("map"), &QAction::trigger);
    m_panes->addWidget(emptyPane(tr("This project has no map yet.\nAdd one, or paste a grid of numbers."), addMap));
    m_panes->addWidget(column({m_layerBar, m_grid, m_toolHint}, m_grid));
    m_viewPane = column({&viewport, m_viewHint}, &viewport);
    QWidget* panes = sideBySide(m_panes, m_viewPane, 45);
    fillWith(this, column({m_toolBar, createPromptLabel(m_tools), panes, m_notes, m_problem}, panes));
    m_notes->setObjectName("notes");
    m_notes->setForegroundRole(QPalette::WindowText);
    m_notes->hide();
    setFocusProxy(m_grid);
    setAcceptDrops(true);

    connect(m_preview.get(), &MapPreview::keyPressed, this,
            [this](QKeyEvent* event) { QApplication::sendEvent(m_grid, event); });
    connect(m_preview.get(), &MapPreview::menuWanted, this, &MapEditor::showMenuInView);
    connect(m_grid, &HeightGrid::menuWanted, this, [this](const QPoint& place, core::Cell cell) {
        showMenu(place, cell, thingsIn(*m_cursor.map(), core::CellRect::spanning(cell, cell)));
    });
    connect(m_grid, &HeightGrid::refused, this, &MapEditor::showProblem);
    connect(&m_tools, &MapTools::refused, this, &MapEditor::showProblem);
    connect(&m_cursor, &MapCursor::layerChanged, m_problem, &QWidget::hide);
    connect(&m_selection, &SelectionCommands::refused, this, &MapEditor::showProblem);
    connect(&m_selection, &SelectionCommands::noted, this, &MapEditor::showNotes);
    connect(&m_commands, &MapCommands::noted, this, &MapEditor::showNotes);
    connect(&document, &Document::edited, m_notes, &QWidget::hide);
    connect(&document, &Document::opened, m_notes, &QWidget::hide);
    connect(&m_cursor, &MapCursor::cellsChanged, m_problem, &QWidget::hide);
    connect(&m_cursor, &MapCursor::selectionChanged, m_problem, &QWidget::hide);
    connect(&m_cursor, &MapCursor::mapChanged, this, &MapEditor::updateState);
    connect(&m_cursor, &MapCursor::thingsChanged, this, &MapEditor::updateHints);
    connect(&m_tools, &MapTools::changed, this, &MapEditor::updateHints);
    updateState();
}

MapEditor::~MapEditor() = default;

QList<QAction*> MapEditor::layerActions() const
{
    return m_layerBar->layerActions();
}

QWidget* MapEditor::createInspector()
{
    return scrolling(new MapInspector(m_tools, m_commands.action("resize")));
}

void MapEditor::setPlaying(bool isPlaying)
{
    m_isPlaying = isPlaying;
    if (!isPlaying)
        static_cast<QBoxLayout*>(m_viewPane->layout())->insertWidget(0, &m_viewport, 1);
    m_viewPane->setVisible(!isPlaying);
    updateState();
}

void MapEditor::lendView(QBoxLayout* layout)
{
    if (std::exchange(m_isViewLent, layout != nullptr) == (layout != nullptr))
        return;
    m_tools.dropPick();
    if (!m_isPlaying)
        (layout ? layout : static_cast<QBoxLayout*>(m_viewPane->layout()))->insertWidget(0, &m_viewport, 1);
    m_preview->setOnlyPicks(m_isViewLent);
    updateState();
}

void MapEditor::hideEvent(QHideEvent*)
{
    m_tools.dropPick();
    updateState();
}

void MapEditor::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(placeableIn(*event->mimeData()).has_value());
}

void MapEditor::dragMoveEvent(QDragMoveEvent* event)
{
    if (!placeableIn(*event->mimeData()))
        return event->ignore();
    m_cursor.setHover(cellAt(event->position()));
    event->setAccepted(m_cursor.hover().has_value());
}

void MapEditor::dropEvent(QDropEvent* event)
{
    const std::optional<Placeable> what = placeableIn(*event->mimeData());
    m_cursor.setHover(cellAt(event->position()));
    event->setAccepted(what && m_cursor.hover());
    if (what && m_cursor.hover()) {
        const QPointF inView = m_viewport.mapFromGlobal(mapToGlobal(event->position()));
        MapTools::Target target;
        if (!m_isPlaying && m_viewport.rect().contains(inView.toPoint()))
            target = m_preview->targetAt(inView);
        const Map& map = *m_cursor.map();
        const Thing* under = target.level ? map.things().find(target.thing.value_or(ThingId::None)) : nullptr;
        m_tools.drop(*what, under ? nearestCell(map, *under) : *m_cursor.hover(), target.level);
        setFocus();
    }
}

void MapEditor::createViewActions()
{
    const auto add = [this](QList<QAction*>& list, const char* name, const QString& text, const QKeySequence& shortcut,
                            const std::function<void(bool)>& act) {
        list << makeAction(this, name, text, shortcut);
        connect(list.last(), &QAction::triggered, this, act);
        return list.last();
    };
    add(m_gridActions, "zoom-in", tr("Zoom the grid &in"), QKeySequence::ZoomIn, [this](bool) { m_grid->zoom(1); });
    add(m_gridActions, "zoom-out", tr("Zoom the grid &out"), QKeySequence::ZoomOut, [this](bool) { m_grid->zoom(-1); });
    using enum OrbitCamera::Angle;
    for (const auto& [name, text, key, angle] : {std::tuple("view-free", tr("&Perspective view"), Qt::Key_1, Free),
                                                 {"view-top", tr("&Top view"), Qt::Key_2, Top},
                                                 {"view-front", tr("&Front view"), Qt::Key_3, Front}})
        add(m_viewActions, name, text, Qt::CTRL | key, [this, angle = angle](bool) { m_preview->setAngle(angle); });
    add(m_viewActions, "frame", tr("Show the &whole map"), Qt::CTRL | Qt::Key_0, [this](bool) {
        m_grid->frame(m_cursor.map()->heights().bounds());
        m_preview->frameMap();
    });
    add(m_viewActions, "frame-selection", tr("Show the &selection"), Qt::Key_Period, [this](bool) {
        m_grid->frame(m_cursor.areaOfInterest());
        m_preview->frame(m_cursor.areaOfInterest());
    });
    add(m_viewActions, "reach", tr("Shade what the player cannot &reach"), Qt::Key_K, [this](bool isOn) {
        m_reach.setOn(isOn);
        updateHints();
    })->setCheckable(true);
}

void MapEditor::reveal(core::Cell cell, std::optional<ThingId> thing)
{
    constexpr int cellsAround = 6;
    m_cursor.moveTo(m_cursor.clamped(cell));
    m_cursor.chooseThings(thing ? ThingSet{*thing} : ThingSet());
    m_preview->frame(m_cursor.selection().grown(cellsAround));
}

void MapEditor::createEventActions()
{
    QAction* events
        = makeAction(this, "events", tr("E&vents of the chosen thing, or of the map"), Qt::CTRL | Qt::Key_T);
    connect(events, &QAction::triggered, this, [this] {
        if (const std::optional<Pick> pick = m_tools.currentPick())
            Q_EMIT m_tools.eventsWanted({pick->thing ? EventOwner::Sort::Thing : EventOwner::Sort::Map, pick->map,
                                         pick->thing.value_or(ThingId::None)});
    });
    // The player is chosen as soon as it is placed, and is never what a recipe is meant for.
    // Whatever was placed last is still chosen, and is not what the recipe is meant for.
    const auto place = [this] {
        return m_cursor.map() ? std::optional(Pick{m_cursor.mapName(), m_cursor.current()}) : std::nullopt;
    };
    auto* recipes = new RecipeMenu(m_cursor.document(), place, this);
    connect(recipes, &RecipeMenu::applied, this, [this](const EventOwner& owner) {
        m_tools.setTool(Tool::Things);
        m_cursor.chooseThings({owner.thing});
    });
    m_eventActions = {events, recipes->menuAction()};
}

std::optional<core::Cell> MapEditor::cellAt(QPointF position) const
{
    if (const QPointF inView = m_viewport.mapFromGlobal(mapToGlobal(position));
        !m_isPlaying && m_viewport.rect().contains(inView.toPoint()))
        return m_preview->cellAt(inView);
    const QPoint inGrid = m_grid->viewport()->mapFrom(this, position).toPoint();
    return m_grid->viewport()->rect().contains(inGrid) ? std::optional(m_grid->gridLayout().cellAt(inGrid))
                                                       : std::nullopt;
}

void MapEditor::showMenu(const QPoint& place, core::Cell cell, const ThingSet& things)
{
    const auto isChosen = [this](ThingId thing) { return m_cursor.chosenThings().contains(thing); };
    const bool isInSelection = !m_tools.worksOnThings() && m_cursor.selection().contains(cell);
    if (!isInSelection && !(m_tools.worksOnThings() && std::any_of(things.begin(), things.end(), isChosen))) {
        m_cursor.moveTo(cell);
        if (!things.empty())
            m_tools.setTool(Tool::Things);
        m_cursor.chooseThings(things);
    }
    popUp(this, place, QList<QAction*>{m_playFromHere} << eventActions() << nullptr << editActions());
}

void MapEditor::showMenuInView(QPointF position)
{
    const QPoint place = m_viewport.view().mapToGlobal(position.toPoint());
    if (const std::optional<ThingId> thing = m_preview->targetAt(position).thing)
        showMenu(place, nearestCell(*m_cursor.map(), m_cursor.map()->things().at(*thing)), {*thing});
    else if (const std::optional<core::Cell> cell = m_preview->cellAt(position))
        showMenu(place, *cell, {});
    else
        popUp(this, place, m_viewActions);
}

void MapEditor::updateState()
{
    const Map* map = m_cursor.map();
    // The others have keys that mean something else on another tab.
    const QList<QAction*> workAnywhere{m_commands.action("map"), m_commands.action("import-heights"),
                                       m_commands.action("import-level")};
    for (QAction* action : editActions() + toolActions() + viewActions() + eventActions() + m_commands.actions()) {
        const bool worksHere = isVisible() && (map || action == m_selection.pasteAction());
        if (action)
            action->setEnabled(m_cursor.document().isOpen() && (worksHere || workAnywhere.contains(action)));
    }
    m_layerBar->setActive(m_cursor.document().isOpen() && isVisible());
    m_preview->setActive((isVisible() || m_isViewLent) && !m_isPlaying);
    m_panes->setCurrentIndex(map ? 1 : 0);
    updateHints();

    // Another map, or another size, needs framing again.
    const QString shown = map ? fill("%1/%2 %3 %4", m_cursor.document().folder(), m_cursor.mapName(),
                                     map->heights().width(), map->heights().depth())
                              : QString();
    if (std::exchange(m_shownMap, shown) != shown) {
        m_grid->fit();
        m_preview->frameMap();
    }
}

void MapEditor::updateHints()
{
    m_toolHint->setText(m_tools.hint());
    if (m_reach.lacksStart())
        m_viewHint->setText(
            "⚠ " + Text::tr("No thing is the player's start. Place a walker, and give it a role in the Inspector."));
    else
        m_viewHint->setText(tr("Right-drag to orbit, Shift+right-drag to pan, and scroll to zoom."));
}

void MapEditor::showProblem(const QString& text)
{
    m_problem->setText(fill(tr("Nothing was changed: %1"), text));
    m_problem->show();
}

void MapEditor::showNotes(const QStringList& notes)
{
    // The last are about the header and the columns, which matter most.
    constexpr qsizetype mostShown = 4;
    const QStringList shown = notes.size() > mostShown ? QStringList{"…"} + notes.last(mostShown) : notes;
    m_notes->setText(shown.join('\n'));
    m_notes->setVisible(!notes.isEmpty());
}

} // namespace tsumiki
