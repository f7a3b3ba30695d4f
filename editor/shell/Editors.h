#pragma once

#include "desktop/session/Fault.h"
#include "editor/importing/AssetMonitor.h"

#include <QTabWidget>

class QStackedWidget;

namespace tsumiki {

class AssetsPanel;
class EventsPanel;
class GamePanel;
class ItemsPanel;
class KindsPanel;
class LooksPanel;
class MapEditor;
class GamePane;
struct GameText;
struct Pick;
class ScriptsPanel;
class SpritesPanel;
class TextsPanel;
class Viewport;
class WalkPane;
class WorldPanel;

/// The tabs in the middle of the window, each with its page of the Inspector. It leads each file and name to its tab.
class Editors : public QTabWidget {
    Q_OBJECT

public:
    /// Takes `viewport` and `gamePane` into its layout.
    Editors(AssetMonitor& monitor, Viewport& viewport, GamePane& gamePane);

    MapEditor& map() const { return *m_map; }
    AssetsPanel& assets() const { return *m_assets; }
    EventsPanel& events() const { return *m_events; }
    ScriptsPanel& scripts() const { return *m_scripts; }
    SpritesPanel& sprites() const { return *m_sprites; }
    TextsPanel& texts() const { return *m_texts; }
    /// The caller owns it.
    QWidget* inspectors() const;

    /// An action for each tab, which shows it.
    QList<QAction*> tabActions() const { return m_tabActions; }
    /// Those of the buttons on a tab and on its page of the Inspector.
    QList<QAction*> actionsOfTab(int tab) const;

    void showMap();
    /// The map, or the rules of a game that has only those.
    void showFirstTab();
    void showScript(const Place& place);
    /// In a script, or in events.
    void showPlace(const Place& place);
    /// A running game has the Map tab, and goes along to any other.
    void setPlaying(bool isPlaying);
    void showNamed(Named what, const QString& name);
    void showCause(const Reference& cause);
    void showEvents(const EventOwner& owner, const std::string& part = {});
    /// Heights go to the map, and the rest to the assets, and from there to the sprites and the open slot of looks.
    void importPaths(const QStringList& paths);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addPanel(QWidget* panel, QWidget* inspector, const QString& iconName, const QString& title, Qt::Key key);

    void showPanel(QWidget* panel) { setCurrentWidget(panel->parentWidget()); }
    /// `place` is as in `items.potion.icon`.
    void showListed(const QString& place);
    void showSourceOf(const GameText& text);
    void fitTabs();
    void connectWorld();
    void connectEvents();
    void askForPick(const QString& map, const QString& prompt, const std::function<void(const Pick&)>& picked);
    void placeGame();
    void placeWalks();
    void showTheme();

    Document& m_document;
    Viewport& m_viewport;
    GamePane& m_gamePane;
    bool m_isPlaying = false;
    QList<QAction*> m_tabActions;
    QStackedWidget* m_inspectors;
    MapEditor* m_map;
    WorldPanel* m_world;
    SpritesPanel* m_sprites;
    KindsPanel* m_kinds;
    LooksPanel* m_looks;
    ScriptsPanel* m_scripts;
    GamePanel* m_game;
    AssetsPanel* m_assets;
    EventsPanel* m_events;
    ItemsPanel* m_items;
    TextsPanel* m_texts;
    WalkPane* m_walkPane;
};

} // namespace tsumiki
