#include "editor/world/WorldCommands.h"

#include "editor/edits/RegionThings.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/NameCommands.h"
#include "editor/widgets/UsesAction.h"
#include "editor/world/WorldCanvas.h"
#include "editor/world/WorldEdits.h"
#include "editor/world/WorldWords.h"

#include <QMenu>

namespace tsumiki {

WorldCommands::WorldCommands(WorldModel& world, WorldCanvas& canvas) : m_world(world), m_canvas(canvas)
{
    m_newMap
        = add("add", tr("New map…"), Qt::Key_N, [this] { addMap(m_canvas.camera().cellAt(m_canvas.rect().center())); });
    m_newMapHere = add("add-here", tr("New map here…"), {}, [this] { addMap(m_menuCell); });
    auto* sides = new QMenu(tr("New map, joined on the"), &canvas);
    m_newNeighbourMenu = sides->menuAction();
    for (const core::Side side : core::kSides) {
        m_newNeighbours[side]
            = add(QString("add-") + keyOfSide(side), nameOfSide(side) + "…", {}, [this, side] { addNeighbour(side); });
        sides->addAction(m_newNeighbours[side]);
    }
    m_open = add("map", tr("Open the map"), Qt::Key_Return, [this] { open(); });
    m_open->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    m_events = add("events", tr("Show its events"), {}, [this] {
        const Door door = m_world.chosen<DoorArrow>()->there;
        Q_EMIT eventsWanted(door.owner, door.line);
    });
    m_duplicate = add("duplicate", tr("Duplicate…"), Qt::CTRL | Qt::Key_D, [this] { duplicate(); });
    m_rename = add("rename", tr("Rename…"), Qt::Key_F2, [this] { rename(); });
    m_uses = makeUsesAction(&canvas, [this] { return partNamed(Named::Map, m_world.chosenMap()); });
    m_part = add("part", tr("Part the joined edges"), {}, [this] { part(); });
    m_delete = add("delete", tr("Delete"), Qt::Key_Delete, [this] { remove(); });

    connect(&world, &WorldModel::changed, this, &WorldCommands::enableActions);
    connect(&canvas, &WorldCanvas::menuWanted, this, &WorldCommands::showMenu);
    connect(&canvas, &WorldCanvas::openWanted, this, &WorldCommands::openWanted);
    enableActions();
}

/// `name` is that of its icon too, where there is one.
QAction* WorldCommands::add(const QString& name, const QString& text, const QKeySequence& keys,
                            const std::function<void()>& act)
{
    QAction* action = makeAction(this, name, text, keys);
    action->setObjectName("world-" + name);
    action->setShortcutContext(Qt::WidgetShortcut);
    m_canvas.addAction(action);
    // While the tab is hidden, what is chosen may be out of date.
    connect(action, &QAction::triggered, this, [this, act] {
        if (m_canvas.isVisible())
            act();
    });
    return action;
}

void WorldCommands::enableActions()
{
    const QString map = m_world.chosenMap();
    const auto* door = m_world.chosen<DoorArrow>();
    const bool isJoin = m_world.chosen<Join>() != nullptr;
    const Neighbours neighbours = map.isEmpty() ? Neighbours() : m_world.document().map(map)->neighbours();
    const auto isJoined = [&](const Join& join) { return join.map == map || join.neighbour.map == map; };
    for (QAction* action : {m_newNeighbourMenu, m_duplicate, m_rename, m_uses})
        action->setEnabled(!map.isEmpty());
    for (const auto& [side, action] : m_newNeighbours)
        action->setEnabled(!map.isEmpty() && !neighbours.contains(side));
    m_open->setEnabled(!map.isEmpty() || door);
    m_events->setEnabled(door);
    m_part->setEnabled(isJoin || std::ranges::any_of(m_world.layout().joins, isJoined));
    m_delete->setEnabled(!map.isEmpty() || isJoin || (door && door->isEditable()));
}

void WorldCommands::showMenu(const QPoint& onScreen, core::Cell cell)
{
    m_menuCell = cell;
    QList<QAction*> actions{m_newMapHere};
    if (m_world.chosen<QString>())
        actions = {m_open, nullptr, m_newNeighbourMenu, m_part, nullptr, m_duplicate, m_rename, m_uses, m_delete};
    else if (m_world.chosen<DoorArrow>())
        actions = {m_open, m_events, m_delete};
    else if (m_world.chosen<Join>())
        actions = {m_part};
    popUp(&m_canvas, onScreen, actions);
}

QString WorldCommands::askMapName(const QString& title) const
{
    return askName(&m_canvas, title, {},
                   [this](const QString& name) { return checkFreeName(m_world.document(), Named::Map, name); });
}

void WorldCommands::showMap(const QString& name)
{
    m_world.choose(name);
    m_canvas.reveal(name);
    m_canvas.setFocus();
}

void WorldCommands::open()
{
    if (const auto* arrow = m_world.chosen<DoorArrow>())
        Q_EMIT openWanted(QString(arrow->there.from), arrow->there.fromCell);
    else
        Q_EMIT openWanted(m_world.chosenMap(), std::nullopt);
}

void WorldCommands::addMap(core::Cell middle)
{
    if (const QString name = askMapName(tr("New map")); !name.isEmpty()) {
        addMapNear(m_world, name, middle);
        showMap(name);
    }
}

void WorldCommands::addNeighbour(core::Side side)
{
    const QString map = m_world.chosenMap();
    if (const QString name = askMapName(tr("New map")); !name.isEmpty() && m_world.document().map(map)) {
        addMapBeside(m_world, name, map, side);
        showMap(name);
    }
}

void WorldCommands::duplicate()
{
    const QString map = m_world.chosenMap();
    if (const QString name = askMapName(tr("Duplicate the map")); !name.isEmpty() && m_world.document().map(map)) {
        duplicateMap(m_world.document(), map, name);
        showMap(name);
    }
}

void WorldCommands::rename()
{
    if (const QString name = askAndRename(&m_canvas, m_world.document(), Named::Map, m_world.chosenMap());
        !name.isEmpty())
        showMap(name);
}

void WorldCommands::part()
{
    if (const Join* join = m_world.chosen<Join>())
        detachNeighbour(m_world, QString(join->map), join->side);
    else
        detachMap(m_world, m_world.chosenMap());
}

void WorldCommands::remove()
{
    if (const auto* arrow = m_world.chosen<DoorArrow>())
        deleteDoor(m_world, DoorArrow(*arrow));
    else if (m_world.chosen<Join>())
        part();
    else
        askAndRemove(&m_canvas, m_world.document(), Named::Map, m_world.chosenMap());
}

} // namespace tsumiki
