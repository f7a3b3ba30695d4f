#include "editor/map/MapEditor.h"

#include "editor/map/CellReadout.h"
#include "editor/map/GeneratorCommands.h"
#include "editor/map/HeightGrid.h"
#include "editor/map/LayerBar.h"
#include "editor/map/MapInspector.h"
#include "editor/map/MapPreview.h"
#include "editor/map/MapRibbon.h"
#include "editor/map/ViewCommands.h"
#include "editor/map/WalkOverlay.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Drags.h"
#include "editor/widgets/EventControls.h"
#include "editor/widgets/Layouts.h"
#include "editor/widgets/Notice.h"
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
      m_preview(std::make_unique<MapPreview>(m_tools, m_footprints, viewport.view())),
      m_walks(std::make_unique<WalkOverlay>(m_cursor, *m_preview)),
      m_grid(new HeightGrid(m_tools, m_footprints)),
      m_layerBar(new LayerBar(m_cursor)),
      m_views(std::make_unique<ViewCommands>(m_cursor, *m_grid, *m_preview, m_reach)),
      m_panes(new QStackedWidget),
      m_problem(new Notice(Severity::Error, "problem")),
      m_notes(new Notice(Severity::Warning, "notes")),
      m_noStart(new Notice(Severity::Warning, "noStart")),
      m_toolHint(hintLabel()),
      m_viewHint(hintLabel())
{
    m_views->setParent(this);
    createEventActions();
    createPanes();
    setAcceptDrops(true);

    connect(m_preview.get(), &MapPreview::keyPressed, m_grid, &HeightGrid::handleKey, Qt::DirectConnection);
    connect(m_views.get(), &ViewCommands::changed, this, &MapEditor::showLayout);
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

QList<QAction*> MapEditor::viewActions() const
{
    return m_views->actions();
}

QWidget* MapEditor::createInspector()
{
    return scrolling(new MapInspector(m_tools, m_commands.action("resize"), editActions()));
}

void MapEditor::setPlaying(bool isPlaying)
{
    m_isPlaying = isPlaying;
    if (!isPlaying)
        static_cast<QBoxLayout*>(m_viewPane->layout())->insertWidget(0, &m_viewport, 1);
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

/// With no grid in sight, it takes the keyboard itself, for the 3D view. The camera's keys work from the grid too.
bool MapEditor::event(QEvent* event)
{
    if (event->type() == QEvent::KeyPress) {
        const auto& key = static_cast<const QKeyEvent&>(*event);
        const bool leaves = key.modifiers().testFlag(Qt::ControlModifier)
            && (key.key() == Qt::Key_Tab || key.key() == Qt::Key_Backtab);
        if (hasFocus() && m_panes->isHidden()) {
            if (leaves)
                return focusNextPrevChild(key.key() == Qt::Key_Tab);
            m_preview->pressKey(key);
            return true;
        }
        if (m_preview->moveCamera(key))
            return true;
    }
    return QWidget::event(event);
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
        if (m_viewPane->isVisible() && m_viewport.rect().contains(inView.toPoint()))
            target = m_preview->targetAt(inView);
        const Map& map = *m_cursor.map();
        const Thing* under = target.level ? map.things().find(target.thing.value_or(ThingId::None)) : nullptr;
        m_tools.drop(*what, under ? nearestCell(map, *under) : *m_cursor.hover(), target.level);
        setFocus();
    }
}

void MapEditor::createPanes()
{
    const auto row = [](std::initializer_list<std::pair<QWidget*, int>> stretched) {
        auto* pane = new QWidget;
        auto* layout = new QHBoxLayout(pane);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        for (const auto& [widget, stretch] : stretched)
            layout->addWidget(widget, stretch);
        return pane;
    };
    auto* addMap = new QPushButton(tr("Add a map"));
    addMap->setObjectName("addMap");
    connect(addMap, &QPushButton::clicked, m_commands.action("map"), &QAction::trigger);
    m_panes->addWidget(emptyPane(tr("This project has no map yet.\nAdd one, or paste a grid of numbers."), addMap));
    m_panes->addWidget(m_grid);
    m_viewPane = column({&m_viewport}, &m_viewport);
    m_viewButtons = m_views->createButtons();
    m_generators = createGeneratorMenu();
    m_toolHint->setObjectName("toolHint");
    for (QLabel* hint : {m_toolHint, m_viewHint}) {
        hint->setMargin(2);
        hint->setIndent(3);
        // So that the views keep their size from one tool to the next.
        hint->setMinimumHeight(2 * fontMetrics().lineSpacing() + 6);
    }
    m_viewHint->setText(tr("Right-drag or Alt+arrows to look around, and with Shift to slide. Scroll to zoom."));

    QWidget* panes = sideBySide(m_panes, m_viewPane, 45);
    fillWith(
        this,
        column({createMapRibbon(m_tools, m_generators, m_eventActions.last()),
                row({{m_layerBar, 2}, {new CellReadout(m_cursor), 1}, {m_viewButtons, 0}}), createPromptLabel(m_tools),
                panes, row({{m_toolHint, 3}, {m_viewHint, 2}}), m_noStart, m_notes, m_problem},
               panes));
}

QAction* MapEditor::createGeneratorMenu()
{
    auto* menu = new QMenu(tr("Generate"), this);
    decorate(menu->menuAction(), "generate", {});
    menu->setIcon(m_commands.action("hills")->icon());
    for (const Generator& generator : generators())
        menu->addAction(m_commands.action(generator.name));
    return menu->menuAction();
}

void MapEditor::reveal(core::Cell cell, std::optional<ThingId> thing)
{
    constexpr int cellsAround = 6;
    m_cursor.moveTo(m_cursor.clamped(cell));
    m_cursor.chooseThings(thing ? ThingSet{*thing} : ThingSet());
    m_grid->centreOn(m_cursor.selection());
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
        m_viewPane->isVisible() && m_viewport.rect().contains(inView.toPoint()))
        return m_preview->cellAt(inView);
    const QPoint inGrid = m_grid->viewport()->mapFrom(this, position).toPoint();
    const bool isInGrid = m_grid->isVisible() && m_grid->viewport()->rect().contains(inGrid);
    return isInGrid ? std::optional(m_grid->gridLayout().cellAt(inGrid)) : std::nullopt;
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
    popUp(this, place, (m_cellActions + eventActions()) << nullptr << editActions());
}

void MapEditor::showMenuInView(QPointF position)
{
    const QPoint place = m_viewport.view().mapToGlobal(position.toPoint());
    if (const std::optional<ThingId> thing = m_preview->targetAt(position).thing)
        showMenu(place, nearestCell(*m_cursor.map(), m_cursor.map()->things().at(*thing)), {*thing});
    else if (const std::optional<core::Cell> cell = m_preview->cellAt(position))
        showMenu(place, *cell, {});
    else
        popUp(this, place, m_views->cameraActions());
}

void MapEditor::updateState()
{
    const Map* map = m_cursor.map();
    // The others have keys that mean something else on another tab.
    const QList<QAction*> workAnywhere{m_commands.action("map"), m_commands.action("import-heights"),
                                       m_commands.action("import-level")};
    m_generators->setEnabled(map != nullptr);
    for (QAction* action : editActions() + toolActions() + viewActions() + eventActions() + m_commands.actions()) {
        const bool worksHere = isVisible() && (map || action == m_selection.pasteAction());
        if (action)
            action->setEnabled(m_cursor.document().isOpen() && (worksHere || workAnywhere.contains(action)));
    }
    m_layerBar->setActive(m_cursor.document().isOpen() && isVisible());
    m_preview->setActive((isVisible() || m_isViewLent) && !m_isPlaying);
    m_panes->setCurrentIndex(map ? 1 : 0);
    showLayout();

    // Another map, or another size, needs framing again.
    const QString shown = map ? fill("%1/%2 %3 %4", m_cursor.document().folder(), m_cursor.mapName(),
                                     map->heights().width(), map->heights().depth())
                              : QString();
    if (std::exchange(m_shownMap, shown) != shown) {
        m_grid->fit();
        m_preview->frameMap();
    }
}

/// A game has the viewport while it plays, which leaves the grid.
void MapEditor::showLayout()
{
    const bool showsGrid = m_isPlaying || !m_cursor.map() || m_views->layout() != ViewCommands::Layout::View3d;
    const bool showsView = !m_isPlaying && m_views->layout() != ViewCommands::Layout::Grid;
    const bool isAnother = m_panes->isHidden() == showsGrid || m_viewPane->isHidden() == showsView;
    const bool hadFocus = m_preview->hasFocus() || isAncestorOf(QApplication::focusWidget());
    // The focus moves before the grid goes, or Qt would pass it to the viewport's own window.
    if (showsGrid)
        m_panes->show();
    setFocusProxy(showsGrid ? m_grid : nullptr);
    if (isAnother && hadFocus && isVisible())
        setFocus();
    m_panes->setVisible(showsGrid);
    m_viewPane->setVisible(showsView);
    m_viewHint->setVisible(showsView);
    m_viewButtons->setVisible(!m_isPlaying);
    updateHints();
}

void MapEditor::updateHints()
{
    m_toolHint->setText(m_tools.hint());
    m_noStart->say(m_reach.lacksStart() ? Text::tr(
                       "No thing is the player's start. Place a walker, and give it a role in the Inspector.")
                                        : QString());
}

void MapEditor::showProblem(const QString& text)
{
    m_problem->say(fill(tr("Nothing was changed: %1"), text));
}

void MapEditor::showNotes(const QStringList& notes)
{
    // The last are about the header and the columns, which matter most.
    constexpr qsizetype mostShown = 4;
    const QStringList shown = notes.size() > mostShown ? QStringList{"…"} + notes.last(mostShown) : notes;
    m_notes->say(shown.join('\n'));
}

} // namespace tsumiki
