#include "editor/shell/MainWindow.h"

#include "editor/assets/AssetsPanel.h"
#include "editor/assets/BudgetStatus.h"
#include "editor/events/EventsPanel.h"
#include "editor/find/FindPanel.h"
#include "editor/map/MapEditor.h"
#include "editor/map/MapPreview.h"
#include "editor/play/ConsolePanel.h"
#include "editor/play/GamePane.h"
#include "editor/play/MatchPanel.h"
#include "editor/play/PlayControls.h"
#include "editor/play/StartingPointMenu.h"
#include "editor/playtest/PlaytestPanel.h"
#include "editor/problems/ProblemTally.h"
#include "editor/problems/ProblemsPanel.h"
#include "editor/runs/RunsPanel.h"
#include "editor/scripts/ScriptsPanel.h"
#include "editor/shell/Editors.h"
#include "editor/shell/FindCommands.h"
#include "editor/shell/ProjectTree.h"
#include "editor/shell/RunCommands.h"
#include "editor/shell/StartCommands.h"
#include "editor/shell/StudioMenus.h"
#include "editor/shell/WelcomePage.h"
#include "editor/sprites/SpritesPanel.h"
#include "editor/texts/TextsPanel.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/Viewport.h"
#include "translations/Language.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QPointer>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabWidget>
#include <QToolBar>
#include <QToolButton>

namespace tsumiki {
namespace {

constexpr auto kGeometrySetting = "studio/geometry";
constexpr auto kLayoutSetting = "studio/layout";
constexpr int kTitleBarHeight = 32;
constexpr int kMessageMilliseconds = 8000;

QWidget* spring()
{
    auto* widget = new QWidget;
    widget->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    return widget;
}

} // namespace

MainWindow::MainWindow()
    : m_commands(m_document, *this),
      m_viewport(new Viewport),
      m_play(std::make_unique<PlayControls>(m_document, *m_viewport)),
      m_gamePane(new GamePane(*m_play)),
      m_match(new MatchPanel(*m_play, m_viewport->view())),
      m_playtests(new PlaytestPanel(m_document)),
      m_editors(new Editors(m_monitor, *m_viewport, *m_gamePane)),
      m_starts(std::make_unique<StartCommands>(*m_play, m_editors->map().cursor(), *this)),
      m_welcome(new WelcomePage),
      m_pages(new QStackedWidget)
{
    setWindowIcon(icon("tsumiki"));
    m_viewport->setObjectName("mainViewport");
    m_pages->addWidget(m_welcome);
    m_pages->addWidget(m_editors);
    setCentralWidget(m_pages);
    createDocks();
    connectStarts();
    createMenusAndToolBar();
    createActivityLabel();
    statusBar()->addPermanentWidget(new BudgetStatus(m_monitor));
    setAcceptDrops(true);

    connect(m_welcome, &WelcomePage::templateChosen, &m_commands, &ProjectCommands::createProject);
    connect(m_welcome, &WelcomePage::projectChosen, &m_commands, &ProjectCommands::open);
    connect(m_welcome, &WelcomePage::projectForgotten, this, [this](const QString& folder) {
        ProjectCommands::forgetRecent(folder);
        m_welcome->setRecentProjects(ProjectCommands::recentProjects());
    });
    connect(m_welcome, &WelcomePage::openRequested, &m_commands, &ProjectCommands::chooseAndOpen);
    const auto announce = [this](const QString& message) { statusBar()->showMessage(message, kMessageMilliseconds); };
    connect(&m_commands, &ProjectCommands::announced, statusBar(), announce);
    connect(&m_editors->texts(), &TextsPanel::announced, statusBar(), announce);
    connect(&m_document, &Document::opened, this, &MainWindow::showDocument);
    connect(&m_document, &Document::filesChanged, this, &MainWindow::showTitle);
    connect(&m_document.undoStack(), &QUndoStack::cleanChanged, this,
            [this](bool isClean) { setWindowModified(!isClean); });
    connect(m_play.get(), &PlayControls::playingChanged, this, [this](bool isPlaying) {
        m_editors->setPlaying(isPlaying);
        statusBar()->showMessage(isPlaying ? tr("Esc pauses and frees the mouse. Shift+F5 stops.") : QString());
    });
    // Reaching for the pencil pauses a game that holds the mouse, and its menu would hide the stroke.
    connect(&m_document, &Document::otherFilesChanged, this, [this] {
        if (Player* player = m_play->player();
            player && player->state() == Player::State::Paused && m_editors->sprites().isDrawing())
            player->standStill();
    });

    const QSettings settings;
    if (!restoreGeometry(settings.value(kGeometrySetting).toByteArray()))
        resize(QSize(1440, 860).boundedTo(screen()->availableSize() - QSize(0, kTitleBarHeight)));
    m_layout = settings.value(kLayoutSetting, saveState()).toByteArray();
    showDocument();
}

MainWindow::~MainWindow()
{
    // The panels go before the document that they listen to, and the game before the viewport that it draws in.
    m_play->stop();
    m_runs.reset();
    m_starts.reset();
    m_play.reset();
    // Or Qt would pass it from each widget that goes to the next, and so call on panels that are half destroyed.
    if (QWidget* focused = QApplication::focusWidget())
        focused->clearFocus();
    m_document.undoStack().disconnect();
    m_playtests->disconnect(m_editors);
    qDeleteAll(m_docks);
    delete m_pages;
}

void MainWindow::showUses(const NamedPart& part)
{
    m_find->showUses(part);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_commands.mayClose());
    if (!event->isAccepted())
        return;
    m_play->stop();
    rememberLayout();
    QSettings settings;
    settings.setValue(kGeometrySetting, saveGeometry());
    settings.setValue(kLayoutSetting, m_layout);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (m_document.isOpen() && event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls())
        paths << url.toLocalFile();
    event->acceptProposedAction();
    // Queued, so that the program that was dragged from is not kept waiting.
    const auto take = [this, paths] {
        if (const QStringList others = m_runs->takeRuns(paths); !others.isEmpty())
            m_editors->importPaths(others);
    };
    QMetaObject::invokeMethod(this, take, Qt::QueuedConnection);
}

void MainWindow::createActivityLabel()
{
    auto* label = new QLabel;
    label->setObjectName("activity");
    statusBar()->addPermanentWidget(label);
    connect(&m_document.sync(), &FolderSync::activityChanged, label, &QLabel::setText);
}

void MainWindow::createDocks()
{
    const auto addDock
        = [this](const char* name, const QString& title, QWidget* panel, Qt::DockWidgetArea area, int size) {
              auto* dock = new QDockWidget(title, this);
              dock->setObjectName(name);
              dock->setWidget(panel);
              addDockWidget(area, dock);
              resizeDocks({dock}, {size}, area == Qt::BottomDockWidgetArea ? Qt::Vertical : Qt::Horizontal);
              m_docks << dock;
              return dock;
          };
    auto* tree = new ProjectTree(m_document);
    auto* console = new ConsolePanel;
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    addDock("project", tr("Project"), tree, Qt::LeftDockWidgetArea, 160);
    QDockWidget* matchDock = addDock("match", tr("Running game"), m_match, Qt::RightDockWidgetArea, 250);
    QDockWidget* inspectorDock
        = addDock("inspector", tr("Inspector"), m_editors->inspectors(), Qt::RightDockWidgetArea, 250);
    tabifyDockWidget(matchDock, inspectorDock);
    const auto raiseRightDock = [=, this] {
        (m_gamePane->isVisible() && m_editors->currentIndex() == 0 ? matchDock : inspectorDock)->raise();
    };
    connect(m_editors, &QTabWidget::currentChanged, this, raiseRightDock);
    connect(m_editors, &QTabWidget::currentChanged, m_match,
            [this] { m_match->setWatched(m_editors->events().isVisible()); });
    connect(m_play.get(), &PlayControls::playerChanged, this, raiseRightDock, Qt::QueuedConnection);
    connect(&m_document, &Document::opened, this, raiseRightDock, Qt::QueuedConnection);
    constexpr int bottomHeight = 90;
    auto* problems = new ProblemsPanel(m_monitor);
    // Two lines will do, which leaves more room for the map.
    for (QWidget* list : std::initializer_list<QWidget*>{problems, console})
        list->setMinimumHeight(2 * fontMetrics().lineSpacing());
    QDockWidget* problemsDock = addDock("problems", tr("Problems"), withLargeOffer(problems, m_monitor),
                                        Qt::BottomDockWidgetArea, bottomHeight);
    QDockWidget* consoleDock = addDock("console", tr("Console"), console, Qt::BottomDockWidgetArea, bottomHeight);
    QDockWidget* playtestDock
        = addDock("playtest", tr("Playtest"), m_playtests, Qt::BottomDockWidgetArea, bottomHeight);
    tabifyDockWidget(problemsDock, playtestDock);
    auto* runs = new RunsPanel(m_document);
    QDockWidget* runsDock = addDock("friends", tr("Friends' runs"), runs, Qt::BottomDockWidgetArea, bottomHeight);
    tabifyDockWidget(playtestDock, runsDock);
    m_runs = std::make_unique<RunCommands>(*runs, *runsDock, *m_editors, *m_play, *m_gamePane);
    auto* found = new FindPanel(m_document);
    QDockWidget* findDock = addDock("find", tr("Find"), found, Qt::BottomDockWidgetArea, bottomHeight);
    tabifyDockWidget(runsDock, findDock);
    tabifyDockWidget(findDock, consoleDock);
    m_find = new FindCommands(*found, *findDock, *m_editors);
    connectPlaytests(playtestDock);

    connect(problems, &ProblemsPanel::causeChosen, this, [this, tree](const Reference& cause) {
        // A file that cannot be read can only be mended outside.
        if (m_document.disk().unreadable().contains(cause.file))
            tree->openOutside(cause.file);
        else
            m_editors->showCause(cause);
    });
    connect(&m_document, &Document::opened, problemsDock, &QWidget::raise, Qt::QueuedConnection);
    auto* tally = new ProblemTally;
    statusBar()->addPermanentWidget(tally);
    connect(tally, &ProblemTally::clicked, problemsDock, [problemsDock] {
        problemsDock->show();
        problemsDock->raise();
    });
    connect(problems, &ProblemsPanel::countChanged, tally, &ProblemTally::setCounts);
    connect(problems, &ProblemsPanel::countChanged, problemsDock, [problemsDock](int errors, int warnings) {
        const int count = errors + warnings;
        problemsDock->setWindowTitle(count == 0 ? tr("Problems") : fill(tr("Problems (%1)"), count));
        if (count > 0)
            problemsDock->raise();
    });
    MapCursor& cursor = m_editors->map().cursor();
    connect(tree, &ProjectTree::chosen, m_editors, &Editors::showNamed);
    connect(m_play.get(), &PlayControls::playingChanged, tree, &ProjectTree::setPlaying);
    connect(tree, &ProjectTree::duplicateWanted, this, [this](const QString& map) {
        m_editors->showNamed(Named::Map, map);
        m_editors->map().commands().action("duplicate-map")->trigger();
    });
    connect(tree, &ProjectTree::scriptChosen, m_editors, &Editors::showScript);
    connect(console, &ConsolePanel::placeChosen, m_editors, &Editors::showPlace);
    connect(&cursor, &MapCursor::mapChanged, tree, [tree, &cursor] { tree->markMap(cursor.mapName()); });
    connect(&m_editors->map().preview(), &MapPreview::logged, console, &ConsolePanel::print);
    connect(m_play.get(), &PlayControls::logged, console,
            [this, console](Session::Level level, const QString& text, Place place) {
                place.event = m_starts->originalOf(place.event);
                console->print(level, text, place);
            });
    connect(&m_document, &Document::opened, console, &ConsolePanel::reset);
    connect(m_play.get(), &PlayControls::playingChanged, console, [console, consoleDock](bool isPlaying) {
        if (isPlaying) {
            console->reset();
            consoleDock->raise();
        }
    });
}

void MainWindow::connectPlaytests(QDockWidget* dock)
{
    m_commands.playtestVerdict = [this] { return m_playtests->verdict(); };
    connect(m_playtests->startAction(), &QAction::triggered, dock, [this, dock] {
        constexpr int roomForFindings = 170;
        m_play->stop();
        dock->show();
        dock->raise();
        resizeDocks({dock}, {std::max(dock->height(), roomForFindings)}, Qt::Vertical);
    });
    connect(dock, &QDockWidget::visibilityChanged, m_playtests, &PlaytestPanel::setInSight);
    connect(m_playtests, &PlaytestPanel::trailChanged, m_editors, [this] {
        m_editors->map().reach().setTrail(
            [panel = QPointer(m_playtests)](const QString& map) { return panel ? panel->trailOn(map) : core::Grid(); });
        m_editors->map().cursor().setOverlay("playtest", m_playtests->marks());
    });
    connect(m_playtests, &PlaytestPanel::findingChosen, this, [this](const Finding& finding) {
        m_play->stop();
        m_editors->showNamed(Named::Map, finding.map);
        if (finding.cell)
            m_editors->map().reveal(*finding.cell, finding.thing);
    });
    connect(m_playtests, &PlaytestPanel::watchRequested, this, [this, dock](const Replay& replay, int fromTick) {
        if (m_play->play([](Project project) { return project; }, replay) && fromTick > 0) {
            m_play->player()->seek(fromTick);
            m_play->player()->setPaused(false);
        }
        dock->raise();
    });
}

void MainWindow::connectStarts()
{
    m_editors->map().offerOnCells(m_starts->playFromHereAction());
    m_gamePane->offerOnTimeline({m_starts->startingPoints().keepMomentAction()});
    connect(m_find, &FindCommands::startingPointsWanted, &m_starts->startingPoints(), &StartingPointMenu::editPoints);
    connect(&m_editors->events(), &EventsPanel::previewWanted, m_starts.get(), &StartCommands::preview);
    connect(m_starts.get(), &StartCommands::announced, this,
            [this](const QString& message) { statusBar()->showMessage(message); });
    connect(m_match, &MatchPanel::running, m_starts.get(), [this](Json lines) {
        for (Json& line : lines) {
            const LineKey original = m_starts->originalOf({line[0].get<QString>(), line[1].get<QString>()});
            line = Json::array({original.owner, original.path});
        }
        m_editors->events().light(lines);
    });
}

void MainWindow::createMenusAndToolBar()
{
    QAction* undo = m_document.undoStack().createUndoAction(this, tr("&Undo"));
    QAction* redo = m_document.undoStack().createRedoAction(this, tr("&Redo"));
    decorate(undo, "undo", QKeySequence::Undo);
    decorate(redo, "redo", Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
    redo->setShortcuts({redo->shortcut(), Qt::CTRL | Qt::Key_Y});
    QAction* quit = makeAction(this, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q);
    connect(quit, &QAction::triggered, this, &QWidget::close);

    outrankTextFields(m_commands.exportAction());

    using Actions = QList<QAction*>;
    Actions panels;
    for (QDockWidget* dock : m_docks)
        panels << dock->toggleViewAction();
    addAll(menuBar()->addMenu(tr("&File")),
           m_commands.menuActions() << Actions{nullptr, m_editors->assets().importAction(), nullptr, quit});
    addAll(menuBar()->addMenu(tr("&Edit")),
           Actions{undo, redo, nullptr} << m_editors->map().editActions() << nullptr << m_find->findAction()
                                        << m_editors->scripts().editActions());
    addAll(menuBar()->addMenu(tr("&Map")),
           m_editors->map().commands().actions()
               << nullptr << m_editors->map().eventActions() << nullptr << m_editors->map().layerActions());
    addAll(menuBar()->addMenu(tr("&Tools")), m_editors->map().toolActions());
    addAll(menuBar()->addMenu(tr("&Game")),
           m_play->transportActions() << m_starts->actions() << m_playtests->startAction() << m_runs->addRunsAction()
                                      << nullptr << m_play->timeActions() << nullptr << m_play->otherActions()
                                      << m_match->viewActions() << m_gamePane->gridAction());
    addAll(menuBar()->addMenu(tr("&View")),
           m_editors->tabActions()
               << nullptr << m_editors->map().viewActions() << nullptr << panels
               << Actions{nullptr, createThemeAction(this),
                          createLanguageMenu(this, std::bind_front(&MainWindow::reopenIn, this))->menuAction()});
    addAll(menuBar()->addMenu(tr("&Help")),
           Actions{createPaletteAction(*this, *m_editors), nullptr} << createHelpActions(this));

    m_toolBar = addToolBar(tr("Toolbar"));
    m_toolBar->setObjectName("toolbar");
    m_toolBar->setMovable(false);
    m_toolBar->setIconSize({20, 20});
    m_toolBar->toggleViewAction()->setVisible(false);
    addAll(m_toolBar, {m_commands.saveAction(), undo, redo, m_find->findAction()});
    m_toolBar->addWidget(spring());
    Actions transport = m_play->transportActions();
    transport.insert(2, m_play->timeActions()[1]);
    addAll(m_toolBar, transport << m_starts->playFromHereAction() << m_playtests->startAction());
    auto* fromHere = qobject_cast<QToolButton*>(m_toolBar->widgetForAction(m_starts->playFromHereAction()));
    fromHere->setMenu(&m_starts->startingPoints());
    fromHere->setPopupMode(QToolButton::MenuButtonPopup);
    m_toolBar->addWidget(spring());
    m_toolBar->addAction(m_commands.exportAction());
    for (QAction* action : {m_play->transportActions().first(), m_commands.exportAction()})
        qobject_cast<QToolButton*>(m_toolBar->widgetForAction(action))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

bool MainWindow::reopenIn(const QString& language)
{
    if (!close())
        return false;
    chooseLanguage(language);
    Q_EMIT reopenRequested(m_document.isOpen() ? m_document.folder() : QString());
    return true;
}

void MainWindow::showDocument()
{
    const bool isOpen = m_document.isOpen();
    rememberLayout();
    m_pages->setCurrentWidget(isOpen ? static_cast<QWidget*>(m_editors) : m_welcome);
    if (isOpen) {
        restoreState(m_layout);
        m_editors->showFirstTab();
    } else {
        m_welcome->setRecentProjects(ProjectCommands::recentProjects());
    }
    m_toolBar->setVisible(isOpen);
    for (QDockWidget* dock : m_docks) {
        dock->toggleViewAction()->setEnabled(isOpen);
        if (!isOpen)
            dock->hide();
    }
    showTitle();
}

void MainWindow::showTitle()
{
    // Doubled, Qt's own placeholder in a title stays text.
    setWindowTitle(m_document.isOpen()
                       ? m_document.project().settings.title.shown().replace("[*]", "[*][*]") + "[*] — Tsumiki"
                       : "Tsumiki");
}

void MainWindow::rememberLayout()
{
    if (m_pages->currentWidget() == m_editors)
        m_layout = saveState();
}

} // namespace tsumiki
