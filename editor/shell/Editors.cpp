#include "editor/shell/Editors.h"

#include "editor/assets/AssetsPanel.h"
#include "editor/events/EventsPanel.h"
#include "editor/items/ItemsPanel.h"
#include "editor/kinds/KindsPanel.h"
#include "editor/looks/LooksPanel.h"
#include "editor/map/MapEditor.h"
#include "editor/map/WalkOverlay.h"
#include "editor/map/WalkPane.h"
#include "editor/play/GamePane.h"
#include "editor/scripts/ScriptsPanel.h"
#include "editor/settings/GamePanel.h"
#include "editor/sprites/SpritesPanel.h"
#include "editor/texts/TextsPanel.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/LivePreview.h"
#include "editor/widgets/Viewport.h"
#include "editor/world/WorldPanel.h"
#include "importers/levels/Levels.h"
#include "project/actions/LineNames.h"
#include "project/actions/PlaceNames.h"

#include <QAction>
#include <QFileInfo>
#include <QResizeEvent>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace tsumiki {

Editors::Editors(AssetMonitor& monitor, Viewport& viewport, GamePane& gamePane)
    : m_document(monitor.document()),
      m_viewport(viewport),
      m_gamePane(gamePane),
      m_inspectors(new QStackedWidget),
      m_map(new MapEditor(monitor.document(), viewport)),
      m_world(new WorldPanel(monitor.document())),
      m_sprites(new SpritesPanel(monitor.document())),
      m_kinds(new KindsPanel(monitor.document())),
      m_looks(new LooksPanel(monitor.document())),
      m_scripts(new ScriptsPanel(monitor.document())),
      m_game(new GamePanel(monitor.document())),
      m_assets(new AssetsPanel(monitor)),
      m_events(new EventsPanel(monitor.document())),
      m_items(new ItemsPanel(monitor.document())),
      m_texts(new TextsPanel(monitor.document())),
      m_walkPane(new WalkPane(*m_map))
{
    setDocumentMode(true);
    // A map may have a long name.
    setElideMode(Qt::ElideRight);
    tabBar()->setAccessibleName(tr("Editors"));
    m_inspectors->setMinimumWidth(240);
    addPanel(m_map, m_map->createInspector(), "map", tr("Map"), Qt::Key_1);
    addPanel(m_world, m_world->createInspector(), "world", tr("World"), Qt::Key_W);
    addPanel(m_sprites, m_sprites->createInspector(), "sprite", tr("Sprites"), Qt::Key_2);
    addPanel(m_kinds, m_kinds->inspector(), "kind", tr("Kinds"), Qt::Key_3);
    addPanel(m_looks, m_looks->inspector(), "looks", tr("Looks"), Qt::Key_4);
    addPanel(m_scripts, ScriptsPanel::createInspector(), "script", tr("Scripts"), Qt::Key_5);
    addPanel(m_game, m_game->inspector(), "settings", tr("Game settings"), Qt::Key_6);
    addPanel(m_assets, m_assets->inspector(), "assets", tr("Assets"), Qt::Key_7);
    addPanel(m_events, m_events->inspector(), "events", tr("Events"), Qt::Key_8);
    addPanel(m_items, m_items->inspector(), "items", tr("Items"), Qt::Key_9);
    addPanel(m_texts, m_texts->inspector(), "texts", tr("Texts"), Qt::Key_0);
    connectWorld();
    connectEvents();
    connect(m_texts, &TextsPanel::sourceWanted, this, &Editors::showSourceOf);
    connect(this, &QTabWidget::currentChanged, m_inspectors, &QStackedWidget::setCurrentIndex);
    placeGame();
    connect(this, &QTabWidget::currentChanged, this, &Editors::placeGame);
    connect(gamePane.gridAction(), &QAction::toggled, this, &Editors::placeGame);
    connect(m_assets, &AssetsPanel::filesChosen, this, &Editors::importPaths);
    connect(&m_map->tools(), &MapTools::pixelsWanted, m_sprites, &SpritesPanel::drawTile);
    connect(m_sprites, &SpritesPanel::attentionWanted, this, [this] { showPanel(m_sprites); });
    connect(&m_map->commands(), &MapCommands::attentionWanted, this, &Editors::showMap);
    connect(&m_map->cursor(), &MapCursor::mapChanged, this, [this] {
        const QString title = m_map->cursor().map() ? escapeMnemonics(m_map->cursor().mapName()) : tr("Map");
        if (title == tabText(0))
            return;
        setTabText(0, title);
        fitTabs();
    });
}

void Editors::resizeEvent(QResizeEvent* event)
{
    if (event->size().width() != event->oldSize().width())
        fitTabs();
    QTabWidget::resizeEvent(event);
}

/// They give up their icons before any goes out of sight.
void Editors::fitTabs()
{
    for (int tab = 0; tab < count(); ++tab)
        setTabIcon(tab, m_tabActions[tab]->icon());
    if (tabBar()->sizeHint().width() <= width())
        return;
    for (int tab = 0; tab < count(); ++tab)
        setTabIcon(tab, {});
}

QWidget* Editors::inspectors() const
{
    return m_inspectors;
}

QList<QAction*> Editors::actionsOfTab(int tab) const
{
    QList<QAction*> actions;
    if (widget(tab)->isAncestorOf(m_map))
        actions << m_map->editActions() << m_map->commands().actions() << m_map->eventActions();
    actions.removeAll(nullptr);
    for (const QWidget* page : {widget(tab), m_inspectors->widget(tab)}) {
        for (const QToolButton* button : page->findChildren<QToolButton*>()) {
            if (button->defaultAction() && !m_gamePane.isAncestorOf(button))
                actions << button->defaultAction();
        }
    }
    return actions;
}

void Editors::showMap()
{
    showPanel(m_map);
    m_map->setFocus();
}

void Editors::showFirstTab()
{
    if (m_document.project().maps.empty() && m_document.project().files.contains(kRulesFile))
        showScript({kRulesFile});
    else
        showMap();
}

void Editors::showScript(const Place& place)
{
    showPanel(m_scripts);
    m_scripts->showPlace(place);
}

void Editors::showPlace(const Place& place)
{
    if (place.line > 0)
        showScript(place);
    else if (const std::optional<EventOwner> owner = ownerOfKey(m_document.project(), place.event.owner))
        showEvents(*owner, place.event.path.toStdString());
}

void Editors::setPlaying(bool isPlaying)
{
    m_isPlaying = isPlaying;
    m_map->setPlaying(isPlaying);
    m_sprites->setPlaying(isPlaying);
    if (isPlaying)
        m_gamePane.borrow(m_viewport);
    // The game shows what these two would, and needs their room.
    for (QWidget* pane : m_kinds->findChildren<LivePreview*>() + m_game->findChildren<LivePreview*>()) {
        while (!qobject_cast<QSplitter*>(pane->parentWidget()))
            pane = pane->parentWidget();
        pane->setHidden(isPlaying);
    }
    if (isPlaying && !m_scripts->isVisible() && !m_events->isVisible() && !m_texts->isVisible()
        && !m_sprites->isDrawing())
        showPanel(m_map);
    placeGame();
    if (!isPlaying && m_map->isVisible())
        m_map->setFocus();
}

void Editors::showEvents(const EventOwner& owner, const std::string& part)
{
    showPanel(m_events);
    m_events->showOwner(owner, part);
    m_events->setFocus();
}

void Editors::connectWorld()
{
    connect(&m_map->cursor(), &MapCursor::mapChanged, m_world,
            [this] { m_world->noteEditedMap(m_map->cursor().mapName()); });
    connect(&m_world->commands(), &WorldCommands::eventsWanted, this, &Editors::showEvents);
    connect(&m_world->commands(), &WorldCommands::openWanted, this,
            [this](const QString& map, std::optional<core::Cell> cell) {
                showNamed(Named::Map, map);
                m_map->setFocus();
                if (cell)
                    m_map->reveal(*cell, {});
            });
}

void Editors::connectEvents()
{
    MapTools& tools = m_map->tools();
    const auto show = [this](const EventOwner& owner) { showEvents(owner); };
    connect(&tools, &MapTools::eventsWanted, this, show);
    connect(m_kinds, &KindsPanel::eventsWanted, this, show);
    connect(m_items, &ItemsPanel::eventsWanted, this, &Editors::showEvents);
    // The tab is ready with whichever thing was last chosen on the map, and the map shows that one's walks.
    connect(&m_map->cursor(), &MapCursor::thingsChanged, this, [this, &tools] {
        if (const std::optional<Pick> pick = tools.currentPick(); pick && pick->thing && m_map->isVisible()) {
            const EventOwner owner{EventOwner::Sort::Thing, pick->map, *pick->thing};
            m_events->showOwner(owner);
            if (!walkLinesIn(eventsOf(m_document.project(), owner)).empty())
                m_map->walks().showLine(owner, EventPath());
        }
    });
    connect(m_events, &EventsPanel::pickWanted, this, &Editors::askForPick);
    connect(m_events, &EventsPanel::lineChosen, &m_map->walks(), &WalkOverlay::showLine);
    connect(&m_map->walks(), &WalkOverlay::mapNameChanged, this, &Editors::placeWalks);
    static_cast<QSplitter*>(m_events->parentWidget())->addWidget(m_walkPane);
}

void Editors::askForPick(const QString& map, const QString& prompt, const std::function<void(const Pick&)>& picked)
{
    if (m_isPlaying)
        m_gamePane.gridAction()->setChecked(true);
    if (m_walkPane->isVisible() && (map.isEmpty() || map == m_map->cursor().mapName())) {
        m_viewport.focusView();
    } else {
        showNamed(Named::Map, m_document.map(map) ? map : m_map->cursor().mapName());
        m_map->setFocus();
    }
    m_map->tools().askForPick(prompt, [this, picked](const std::optional<Pick>& pick) {
        showPanel(m_events);
        m_events->setFocus();
        if (pick)
            picked(*pick);
    });
}

void Editors::placeGame()
{
    auto* page = static_cast<QSplitter*>(currentWidget());
    m_map->setHidden(m_isPlaying && !m_gamePane.gridAction()->isChecked());
    m_gamePane.gridAction()->setEnabled(m_isPlaying && page == m_map->parentWidget());
    page->addWidget(&m_gamePane);
    m_gamePane.setVisible(m_isPlaying);
    if (m_isPlaying)
        page->setSizes(QList<int>(page->count(), width() / 2));
    placeWalks();
}

void Editors::placeWalks()
{
    auto* page = static_cast<QSplitter*>(m_events->parentWidget());
    const bool wasOpen = !m_walkPane->isHidden();
    m_walkPane->setOpen(!m_isPlaying && currentWidget() == page && !m_map->walks().mapName().isEmpty());
    if (!wasOpen && !m_walkPane->isHidden())
        page->setSizes({width() * 3 / 5, width() * 2 / 5, 0});
}

void Editors::showNamed(Named what, const QString& name)
{
    if (what == Named::Map) {
        showPanel(m_map);
        if (name != m_map->cursor().mapName())
            m_map->cursor().showMap(name);
    } else if (what == Named::Kind) {
        showPanel(m_kinds);
        m_kinds->select(name);
    } else if (what == Named::Look) {
        showPanel(m_looks);
        m_looks->select(name);
    } else if (what == Named::Sprite) {
        m_sprites->select(name);
    } else {
        showPanel(m_assets);
        m_assets->select(name);
    }
}

void Editors::showCause(const Reference& cause)
{
    if (cause.owner)
        showEvents(*cause.owner, cause.part);
    else if (cause.file == kRulesFile || cause.file == kVisualFile)
        showScript({cause.file, cause.place.toInt()});
    else if (cause.file.startsWith(kSpriteFolder))
        showNamed(Named::Sprite, QFileInfo(cause.file).completeBaseName());
    else if (cause.file.startsWith(kMapFolder))
        showNamed(Named::Map, nameAt(cause.file));
    else if (cause.place.startsWith("materials."))
        showMap();
    else if (cause.place.startsWith("kinds."))
        showNamed(Named::Kind, leadingNameIn(cause.place.section('.', 1), m_document.project().settings.kinds.names()));
    else if (cause.place.startsWith("meta.looks."))
        showNamed(Named::Look, cause.place.section('.', 2, 2));
    else if (cause.place.startsWith("meta.theme") || cause.place == "meta.font")
        showTheme();
    else if (cause.place.startsWith("items.") || cause.place.startsWith("quests.")
             || cause.place.startsWith("meta.numbers."))
        showListed(cause.place);
    else if (cause.file == kSettingsFile)
        showPanel(m_game);
    else
        showNamed(Named::Asset, cause.name);
}

void Editors::showSourceOf(const GameText& text)
{
    if (text.owner)
        showEvents(*text.owner, text.part());
    else
        showCause({.file = text.file, .place = text.id().mid(text.holder.size() + 1)});
}

void Editors::showTheme()
{
    showPanel(m_looks);
    m_looks->showTheme();
}

void Editors::showListed(const QString& place)
{
    const Settings& settings = m_document.project().settings;
    showPanel(m_items);
    if (place.startsWith("meta."))
        m_items->showNumber(place.section('.', 2, 2).toInt());
    else
        m_items->select(leadingNameIn(place.section('.', 1), settings.items.names() + settings.quests.names()));
}

void Editors::importPaths(const QStringList& paths)
{
    if (paths.size() == 1 && isLevelFile(paths[0])) {
        showMap();
        return m_map->commands().importLevel(paths[0]);
    }
    if (m_texts->isVisible() && paths.size() == 1
        && QStringList{"csv", "tsv", "txt"}.contains(QFileInfo(paths[0]).suffix(), Qt::CaseInsensitive))
        return m_texts->importTranslation(paths[0]);
    const SheetFiles dropped(paths);
    if (const QStringList endings{"csv", "tsv", "txt", "json"};
        dropped.files.size() == 1 && endings.contains(QFileInfo(dropped.files[0]).suffix(), Qt::CaseInsensitive)) {
        showMap();
        return m_map->commands().importHeights(dropped.files[0]);
    }
    const QMap<QString, QString> imported = m_assets->importPaths(dropped.files);
    const bool areLooks = m_looks->isVisible();
    const bool areTilesets = m_map->isVisible() && !m_map->cursor().layer().holdsHeights();
    // A character matters more than the skins that came with it.
    if (!imported.isEmpty() && !m_sprites->adopt(dropped, imported, areTilesets))
        showNamed(Named::Asset, imported.values().filter(".glb").value(0, imported.first()));
    else if (areTilesets)
        showMap();
    if (areLooks) {
        showPanel(m_looks);
        m_looks->addOptionsFromAssets(imported.values());
    }
}

void Editors::addPanel(QWidget* panel, QWidget* inspector, const QString& iconName, const QString& title, Qt::Key key)
{
    auto* page = new QSplitter;
    page->setChildrenCollapsible(false);
    page->addWidget(panel);
    // Beside a game, a panel makes do with what there is, and does not widen the window.
    panel->setMinimumWidth(200);
    addTab(page, icon(iconName), title);
    m_inspectors->addWidget(inspector);

    QAction* action = makeAction(this, "show-" + iconName, title, Qt::ALT | key);
    action->setIcon(icon(iconName));
    setTabToolTip(count() - 1, action->toolTip());
    connect(action, &QAction::triggered, this, [this, page] {
        setCurrentWidget(page);
        // The world's keys work only in its canvas.
        (page == m_world->parentWidget() ? static_cast<QWidget*>(m_world) : tabBar())->setFocus();
    });
    connect(&m_document, &Document::opened, action, [this, action] { action->setEnabled(m_document.isOpen()); });
    action->setEnabled(false);
    m_tabActions << action;
}

} // namespace tsumiki
