#pragma once

#include "editor/world/WorldModel.h"

class QAction;

namespace tsumiki {

class WorldCanvas;

/// What can be done to the map, the door or the join that is chosen, with its questions and its menu.
class WorldCommands : public QObject {
    Q_OBJECT

public:
    WorldCommands(WorldModel& world, WorldCanvas& canvas);

    QAction* newMapAction() const { return m_newMap; }
    QAction* openAction() const { return m_open; }
    QAction* eventsAction() const { return m_events; }
    QAction* partAction() const { return m_part; }
    QAction* deleteAction() const { return m_delete; }

Q_SIGNALS:
    /// With no cell, as it was left.
    void openWanted(const QString& map, std::optional<tsumiki::core::Cell> cell);
    void eventsWanted(const tsumiki::EventOwner& owner, const std::string& line);

private:
    QAction* add(const QString& name, const QString& text, const QKeySequence& keys, const std::function<void()>& act);
    void enableActions();
    void showMenu(const QPoint& onScreen, core::Cell cell);
    QString askMapName(const QString& title) const;
    void showMap(const QString& name);

    void open();
    void addMap(core::Cell middle);
    void addNeighbour(core::Side side);
    void duplicate();
    void rename();
    void part();
    void remove();

    WorldModel& m_world;
    WorldCanvas& m_canvas;
    /// The world's cell at which the menu was last opened.
    core::Cell m_menuCell;
    QAction* m_newMap;
    QAction* m_newMapHere;
    std::map<core::Side, QAction*> m_newNeighbours;
    QAction* m_newNeighbourMenu;
    QAction* m_open;
    QAction* m_events;
    QAction* m_duplicate;
    QAction* m_rename;
    QAction* m_uses;
    QAction* m_part;
    QAction* m_delete;
};

} // namespace tsumiki
