#include "MapTools.h"

#include "Actions.h"

#include <QActionGroup>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace tsumiki {

MapTools::MapTools(MapCursor& cursor) : m_cursor(cursor)
{
    const std::array<std::pair<const char*, Qt::Key>, 14> tools{{{"select", Qt::Key_V},
                                                                 {"raise", Qt::Key_B},
                                                                 {"lower", Qt::Key_N},
                                                                 {"set", Qt::Key_H},
                                                                 {"flatten", Qt::Key_F},
                                                                 {"smooth", Qt::Key_S},
                                                                 {"line", Qt::Key_L},
                                                                 {"rectangle", Qt::Key_R},
                                                                 {"fill", Qt::Key_G},
                                                                 {"ramp", Qt::Key_A},
                                                                 {"shift", Qt::Key_M},
                                                                 {"eyedropper", Qt::Key_I},
                                                                 {"things", Qt::Key_O},
                                                                 {"place", Qt::Key_P}}};
    auto* group = new QActionGroup(this);
    for (const auto& [name, key] : tools) {
        const auto tool = static_cast<Tool>(m_actions.size());
        m_actions << group->addAction(makeAction(this, name, Stroke::nameOf(tool), key));
        m_actions.last()->setCheckable(true);
        connect(m_actions.last(), &QAction::triggered, this, [this, tool] { setTool(tool); });
    }
    m_actions.first()->setChecked(true);

    // An undo in the middle of a drag takes away what the drag was working from.
    connect(&cursor.document(), &Document::edited, this, [this] {
        if (!m_isWriting && m_carriedThings)
            release();
    });
    connect(&cursor, &MapCursor::mapChanged, this, &MapTools::release);
    connect(&cursor.document(), &Document::filesChanged, this, &MapTools::changed);
}

QList<QAction*> MapTools::actions() const
{
    QList<QAction*> grouped = m_actions;
    grouped.insert(static_cast<int>(Tool::Things), nullptr);
    return grouped;
}

void MapTools::setTool(Tool tool)
{
    release();
    m_tool = tool;
    m_actions[static_cast<int>(tool)]->setChecked(true);
    if (!worksOnThings())
        m_cursor.chooseThings({});
    setBrush(m_brush);
}

bool MapTools::usesBrush() const
{
    return (m_tool >= Tool::Raise && m_tool <= Tool::Line) || m_tool == Tool::Ramp;
}

QString MapTools::hint() const
{
    switch (m_tool) {
    case Tool::Select:
        return tr("Type a height, or press + and −. Paste from a spreadsheet or from code.");
    case Tool::Ramp:
        return tr("Drag from the foot of the ramp to its top.");
    case Tool::Shift:
        return tr("Drag to move the selected cells.");
    case Tool::Eyedropper:
        return tr("Click a cell to paint with its height.");
    case Tool::Things:
        return tr("Drag things to move them, with Ctrl to copy. T turns them.");
    case Tool::Place:
        return kind().isEmpty() ? tr("There is no kind to place. Add one in the Kinds tab.")
                                : tr("Click or drag to place the kind chosen in the Inspector.");
    default:
        return tr("Click or drag in either view. The brush is in the Inspector.");
    }
}

void MapTools::setBrush(const Brush& brush)
{
    m_brush = brush;
    m_cursor.setHoverSize(usesBrush() ? brush.size : 1);
    Q_EMIT changed();
}

QString MapTools::kind() const
{
    const QStringList kinds = m_cursor.document().project().settings.kinds.names();
    return kinds.contains(m_kind) ? m_kind : kinds.value(0);
}

void MapTools::setKind(const QString& kind)
{
    m_kind = kind;
    Q_EMIT changed();
}

void MapTools::press(core::Cell cell, Qt::KeyboardModifiers modifiers, std::optional<ThingId> thing)
{
    release();
    if (!m_cursor.map() || !m_cursor.map()->heights().bounds().contains(cell))
        return;
    m_start = m_last = cell;
    m_selectionAtPress = m_cursor.selection();
    m_gesture = m_cursor.document().newGesture();
    if (m_tool == Tool::Select)
        m_cursor.moveTo(cell, modifiers.testFlag(Qt::ShiftModifier));
    else if (m_tool == Tool::Things)
        pressOnThings(cell, modifiers, thing);
    else if (m_tool == Tool::Eyedropper || m_tool == Tool::Place)
        drag(cell);
    else
        m_stroke = std::make_unique<Stroke>(m_cursor.document(), m_cursor.mapName(), m_tool, m_brush, cell,
                                            m_selectionAtPress);
}

void MapTools::drag(core::Cell cell)
{
    if (!m_start)
        return;
    const Map& map = *m_cursor.map();
    cell = m_cursor.clamped(cell);
    const core::Cell moved{cell.column - m_start->column, cell.row - m_start->row};
    if (m_stroke) {
        m_stroke->moveTo(cell);
        if (const core::CellRect& from = m_selectionAtPress; m_tool == Tool::Shift && !m_stroke->hasEnded())
            m_cursor.select({from.column + moved.column, from.row + moved.row, from.width, from.depth});
    } else if (m_carriedThings) {
        writeThings(putting(shiftedThings(map, *m_carriedThings, moved)), tr("Move things"), m_gesture);
    } else if (m_tool == Tool::Eyedropper) {
        m_brush.height = map.heights().at(cell);
        Q_EMIT changed();
    } else if (m_tool == Tool::Place) {
        for (const core::Cell passed : cellsAlong(std::exchange(m_last, cell), cell)) {
            if (!kind().isEmpty() && thingsIn(*m_cursor.map(), {passed.column, passed.row, 1, 1}).empty())
                placeThing(m_cursor.document(), m_cursor.mapName(), {Placeable::Type::Kind, kind()}, passed, m_gesture);
        }
        m_cursor.chooseThings(thingsIn(*m_cursor.map(), {cell.column, cell.row, 1, 1}));
    } else {
        m_cursor.moveTo(cell, true);
        if (m_tool == Tool::Things)
            m_cursor.chooseThings(thingsIn(map, m_cursor.selection()));
    }
}

void MapTools::release()
{
    m_start.reset();
    m_carriedThings.reset();
    m_stroke.reset();
}

bool MapTools::handleKey(const QKeyEvent& event)
{
    const QHash<int, core::Cell> steps{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const ThingSet chosen = m_cursor.chosenThings();
    const bool deletes = event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace;
    if (chosen.empty() || !(deletes || steps.contains(event.key())))
        return deletes && worksOnThings();
    release();
    const Map& map = *m_cursor.map();
    if (deletes) {
        m_cursor.chooseThings({});
        writeThings(removing(chosen), tr("Delete things"), 0);
    } else {
        writeThings(putting(shiftedThings(map, thingsOf(map, chosen), steps[event.key()])), tr("Move things"), 0);
    }
    return true;
}

void MapTools::drop(const Placeable& what, core::Cell cell)
{
    const ThingId placed = placeThing(m_cursor.document(), m_cursor.mapName(), what, cell);
    m_kind = m_cursor.map()->things().at(placed).kind;
    setTool(Tool::Things);
    m_cursor.chooseThings({placed});
}

void MapTools::pressOnThings(core::Cell cell, Qt::KeyboardModifiers modifiers, std::optional<ThingId> thing)
{
    const Map& map = *m_cursor.map();
    ThingSet chosen = m_cursor.chosenThings();
    if (const ThingSet here = thingsIn(map, {cell.column, cell.row, 1, 1}); !thing && !here.empty())
        thing = *here.rbegin();
    m_cursor.moveTo(thing ? cellOf(map, map.things().at(*thing)).value_or(cell) : cell);
    if (thing && modifiers.testFlag(Qt::ShiftModifier)) {
        if (chosen.erase(*thing) == 0)
            chosen.insert(*thing);
        m_start.reset();
    } else if (thing) {
        if (!chosen.contains(*thing))
            chosen = {*thing};
        m_carriedThings.emplace(thingsOf(map, chosen));
        if (modifiers.testFlag(Qt::ControlModifier)) {
            m_carriedThings = copiesFor(map, *m_carriedThings);
            chosen = idsOf(*m_carriedThings);
            writeThings(putting(*m_carriedThings), tr("Copy things"), m_gesture);
        }
    } else {
        chosen.clear();
    }
    m_cursor.chooseThings(chosen);
}

void MapTools::writeThings(ThingChanges changes, const QString& undoText, int gesture)
{
    const QScopedValueRollback writing(m_isWriting, true);
    m_cursor.document().changeThings(m_cursor.mapName(), std::move(changes), undoText, gesture);
}

} // namespace tsumiki
