#include "editor/map/MapTools.h"

#include "editor/edits/MapPieces.h"
#include "editor/map/BridgeTool.h"
#include "editor/map/HouseTool.h"
#include "editor/map/MoveTool.h"
#include "editor/map/RouteTool.h"
#include "editor/map/ScatterTool.h"
#include "editor/map/StampTool.h"
#include "editor/widgets/Actions.h"
#include "project/model/LayerCheck.h"

#include <QActionGroup>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace tsumiki {

MapTools::MapTools(MapCursor& cursor) : m_cursor(cursor)
{
    const std::array<std::pair<const char*, Qt::Key>, 19> tools{{{"select", Qt::Key_V},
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
                                                                 {"bridge", Qt::Key_D},
                                                                 {"house", Qt::Key_J},
                                                                 {"scatter", Qt::Key_Z},
                                                                 {"stamp", Qt::Key_C},
                                                                 {"eyedropper", Qt::Key_I},
                                                                 {"things", Qt::Key_O},
                                                                 {"place", Qt::Key_P},
                                                                 {"route", Qt::Key_U}}};
    auto* group = new QActionGroup(this);
    for (const auto& [name, key] : tools) {
        const auto tool = static_cast<Tool>(m_actions.size());
        m_actions << group->addAction(makeAction(this, name, Stroke::nameOf(tool), key));
        m_actions.last()->setCheckable(true);
        connect(m_actions.last(), &QAction::triggered, this, [this, tool] { setTool(tool); });
    }
    m_actions.first()->setChecked(true);

    m_handlers[Tool::Shift] = std::make_unique<MoveTool>(*this);
    m_handlers[Tool::Stamp] = std::make_unique<StampTool>(*this);
    m_handlers[Tool::Bridge] = std::make_unique<BridgeTool>(*this);
    m_handlers[Tool::House] = std::make_unique<HouseTool>(*this);
    m_handlers[Tool::Scatter] = std::make_unique<ScatterTool>(*this);
    m_handlers[Tool::Route] = std::make_unique<RouteTool>(cursor);
    for (const auto& each : m_handlers)
        connect(each.second.get(), &ToolHandler::changed, this, [this] { setBrush(m_brush); });

    // An undo in the middle of a drag takes away what the drag was working from.
    connect(&cursor.document(), &Document::edited, this, [this] {
        if (!m_isWriting && (m_carriedThings || handler()))
            release();
    });
    connect(&cursor, &MapCursor::mapChanged, this, [this] {
        if (!m_isWriting)
            release();
    });
    connect(&cursor.document(), &Document::filesChanged, this, [this] { setBrush(m_brush); });
    connect(&cursor, &MapCursor::layerChanged, this, [this, last = cursor.layer()]() mutable {
        // Things stand on floors, but whoever turns to a picture means to paint it.
        if (std::exchange(last, m_cursor.layer()) != m_cursor.layer() && !m_cursor.layer().holdsHeights()
            && worksOnThings())
            setTool(Tool::Select);
        for (int tool = 0; tool < m_actions.size(); ++tool) {
            m_actions[tool]->setText(Stroke::nameOf(static_cast<Tool>(tool), m_cursor.layer()));
            decorate(m_actions[tool], m_actions[tool]->objectName(), m_actions[tool]->shortcut());
        }
        setBrush(m_brush);
    });
}

std::vector<MapTools::Group> MapTools::groups() const
{
    using enum Tool;
    const auto group = [this](const QString& name, std::initializer_list<Tool> tools) {
        Group made{name, {}};
        for (const Tool tool : tools)
            made.actions << action(tool);
        return made;
    };
    return {group(tr("Select"), {Select, Shift, Eyedropper}),
            group(tr("Sculpt"), {Raise, Lower, Flatten, Smooth, Ramp}), group(tr("Draw"), {Set, Line, Rectangle, Fill}),
            group(tr("Build"), {House, Stamp, Scatter, Bridge}), group(tr("Things"), {Things, Place, Route})};
}

QList<QAction*> MapTools::actions() const
{
    QList<QAction*> all;
    for (const Group& group : groups())
        all << nullptr << group.actions;
    return all.sliced(1);
}

void MapTools::setTool(Tool tool)
{
    release();
    dropPick();
    m_tool = tool;
    action(tool)->setChecked(true);
    if (!worksOnThings())
        m_cursor.chooseThings({});
    setBrush(m_brush);
}

bool MapTools::usesBrush() const
{
    return (m_tool >= Tool::Raise && m_tool <= Tool::Line) || m_tool == Tool::Ramp || m_tool == Tool::Bridge;
}

QString MapTools::hint() const
{
    if (handler())
        return handler()->hint();
    const core::Layer layer = m_cursor.layer();
    switch (m_tool) {
    case Tool::Select:
        return layer.sort == core::Layer::Heights
            ? tr("Type a height, or press + and −. Paste from a spreadsheet or from code.")
            : layer.holdsHeights() ? tr("Type a height. A roof or a bridge is solid from its underside up to its top.")
            : layer.holdsMaterials() ? tr("Type a material's number, or pick one in the Inspector and paint with it.")
                                     : tr("Type a tile's number, or pick tiles in the Inspector and paint with them.");
    case Tool::Ramp:
        return tr("Drag from the foot of the ramp to its top.");
    case Tool::Eyedropper:
        return tr("Click a cell to paint with what it has.");
    case Tool::Things:
        return tr("Drag things to move them, with Ctrl to copy. T turns them. In the 3D view, the handles raise, turn "
                  "and scale.");
    case Tool::Place:
        return kind().isEmpty() ? tr("There is no kind to place. Add one in the Kinds tab.")
                                : tr("Click or drag to place the kind chosen in the Inspector. Shift stacks it.");
    default:
        return tr("Click or drag in either view. The brush is in the Inspector.");
    }
}

void MapTools::setTakesEveryLayer(bool takes)
{
    m_takesEveryLayer = takes;
    Q_EMIT changed();
}

std::optional<Region> MapTools::selectedRegion() const
{
    const Project& project = m_cursor.document().project();
    if (!m_cursor.map() || (worksOnThings() && m_cursor.chosenThings().empty()))
        return std::nullopt;
    if (worksOnThings())
        return regionOfThings(project, m_cursor.mapName(), m_cursor.chosenThings());
    Region region = regionOf(project, m_cursor.mapName(), m_cursor.selection());
    return m_takesEveryLayer ? std::move(region) : withOnlyLayer(std::move(region), m_cursor.layer());
}

void MapTools::eraseSelectedCells()
{
    if (m_takesEveryLayer)
        eraseArea(m_cursor.document(), m_cursor.mapName(), m_cursor.selection());
    else
        fillCells(m_cursor.document(), m_cursor.grid(), m_cursor.selection(), 0);
}

void MapTools::setBrush(const Brush& brush)
{
    m_brush = brush;
    const bool stamps = m_cursor.layer().sort == core::Layer::Tiles && brush.tiles.values().size() > 1
        && (m_tool == Tool::Raise || m_tool == Tool::Set);
    m_cursor.setHoverPicture(handler() ? handler()->hoverPicture() : QImage());
    if (handler())
        m_cursor.setHoverShape(handler()->hoverShape());
    else
        m_cursor.setHoverShape(stamps ? brush.tiles.bounds() : (usesBrush() ? brush : Brush()).around({}));
    Q_EMIT changed();
}

void MapTools::paintWith(const Brush& brush)
{
    const std::array painting{Tool::Raise, Tool::Set, Tool::Line, Tool::Rectangle, Tool::Fill, Tool::Bridge};
    m_brush = brush;
    setTool(std::count(painting.begin(), painting.end(), m_tool) > 0 ? m_tool : Tool::Set);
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

void MapTools::press(core::Cell cell, Qt::KeyboardModifiers modifiers, const Target& target)
{
    release();
    if (!m_cursor.map() || !m_cursor.map()->heights().bounds().contains(cell))
        return;
    if (m_answer)
        return answerPick(cell, target.thing);
    m_start = m_last = cell;
    m_modifiers = modifiers;
    m_pressedThing = target.thing;
    if (!worksOnThings())
        m_layersAtPress = m_cursor.map()->layers();
    m_gesture = m_cursor.document().newGesture();
    m_placingLevel = target.level ? target.level : levelInGrid(cell, modifiers);
    const LayerValues values(m_cursor.document().project(), *m_cursor.map(), m_cursor.layer());
    const bool writesBrush = m_tool != Tool::Lower && m_tool != Tool::Flatten && m_tool != Tool::Smooth;
    if (handler())
        callHandler(&ToolHandler::press);
    else if (m_tool == Tool::Select)
        m_cursor.moveTo(cell, modifiers.testFlag(Qt::ShiftModifier));
    else if (m_tool == Tool::Things)
        pressOnThings(cell, modifiers, target.thing);
    else if (m_tool == Tool::Eyedropper || m_tool == Tool::Place)
        drag(cell);
    else if (writesBrush && !m_cursor.layer().holdsHeights()
             && !values.check(m_cursor.layer().holdsMaterials() ? core::Grid(1, 1, m_brush.material) : m_brush.tiles)) {
        release();
        Q_EMIT refused(tr("there is nothing to paint with. Pick a material or a tile in the Inspector."));
    } else {
        m_stroke = std::make_unique<Stroke>(m_cursor.document(), m_cursor.grid(), m_tool, m_brush, cell);
    }
}

void MapTools::drag(core::Cell cell)
{
    if (!m_start)
        return;
    const Map& map = *m_cursor.map();
    cell = m_cursor.clamped(cell);
    const core::Cell moved{cell.column - m_start->column, cell.row - m_start->row};
    if (handler()) {
        if (std::exchange(m_last, cell) != cell)
            callHandler(&ToolHandler::drag);
    } else if (m_stroke) {
        m_stroke->moveTo(cell);
    } else if (m_carriedThings) {
        writeThings(putting(shiftedThings(map, *m_carriedThings, moved)), tr("Move things"), m_gesture);
    } else if (m_tool == Tool::Eyedropper) {
        Brush brush = m_brush;
        if (const core::Layer layer = m_cursor.layer(); layer.sort == core::Layer::Tiles)
            brush.tiles = map.layers().copy(layer, core::CellRect::spanning(*m_start, cell));
        else
            (layer.holdsHeights() ? brush.height : brush.material) = map.layers().at(layer, cell);
        setBrush(brush);
    } else if (m_tool == Tool::Place) {
        for (const core::Cell passed : cellsAlong(std::exchange(m_last, cell), cell))
            placeAt(passed);
        const ThingSet here = thingsIn(*m_cursor.map(), {cell.column, cell.row, 1, 1});
        m_cursor.chooseThings(here.empty() ? here : ThingSet{*here.rbegin()});
    } else {
        m_cursor.moveTo(cell, true);
        if (m_tool == Tool::Things)
            m_cursor.chooseThings(thingsIn(map, m_cursor.selection()));
    }
}

void MapTools::finish()
{
    if (handler())
        callHandler(&ToolHandler::finish);
    release();
}

void MapTools::release()
{
    if (m_start && handler())
        handler()->release();
    m_start.reset();
    m_carriedThings.reset();
    m_stroke.reset();
    m_layersAtPress.reset();
}

bool MapTools::handleKey(const QKeyEvent& event)
{
    const bool isEnter = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    if (m_answer && (isEnter || event.key() == Qt::Key_Escape)) {
        answerPick(isEnter ? std::optional(m_cursor.current()) : std::nullopt, std::nullopt);
        return true;
    }
    if (event.key() == Qt::Key_Delete && !worksOnThings()) {
        eraseSelectedCells();
        return true;
    }
    const QHash<int, core::Cell> steps{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const ThingSet chosen = m_cursor.chosenThings();
    const bool deletes = event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace;
    if (chosen.empty() || !(deletes || steps.contains(event.key())))
        return deletes && worksOnThings();
    release();
    const Map& map = *m_cursor.map();
    if (deletes && m_tool == Tool::Route) {
        Thing thing = map.things().at(*chosen.begin());
        thing.route.resize(std::max<std::size_t>(thing.route.size(), 1) - 1);
        writeThings(putting({thing}), Stroke::nameOf(m_tool), 0);
    } else if (deletes) {
        m_cursor.chooseThings({});
        writeThings(removing(chosen), tr("Delete things"), 0);
    } else {
        writeThings(putting(shiftedThings(map, thingsOf(map, chosen), steps[event.key()])), tr("Move things"), 0);
    }
    return true;
}

void MapTools::drop(const Placeable& what, core::Cell cell, std::optional<int> level)
{
    const ThingId placed
        = placeThing(m_cursor.document(), m_cursor.mapName(), what, cell, 0, level ? level : levelInGrid(cell, {}));
    m_kind = m_cursor.map()->things().at(placed).kind;
    setTool(Tool::Things);
    m_cursor.chooseThings({placed});
}

void MapTools::askForPick(const QString& prompt, std::function<void(const std::optional<Pick>&)> answer)
{
    setTool(Tool::Things);
    m_cursor.chooseThings({});
    m_prompt = prompt;
    m_answer = std::move(answer);
    Q_EMIT changed();
}

void MapTools::dropPick()
{
    m_prompt.clear();
    if (std::exchange(m_answer, {}))
        Q_EMIT changed();
}

std::optional<Pick> MapTools::currentPick() const
{
    const ThingSet& chosen = m_cursor.chosenThings();
    if (!m_cursor.map())
        return std::nullopt;
    return Pick{m_cursor.mapName(), m_cursor.current(),
                chosen.size() == 1 ? std::optional(*chosen.begin()) : std::nullopt};
}

ToolHandler* MapTools::handler() const
{
    const auto found = m_handlers.find(m_tool);
    return found == m_handlers.end() ? nullptr : found->second.get();
}

void MapTools::callHandler(Result<> (ToolHandler::*step)(const ToolHandler::Drag&))
{
    if (!m_start)
        return;
    const QScopedValueRollback writing(m_isWriting, true);
    if (const Result<> done = (handler()->*step)({*m_start, m_last, m_modifiers, m_gesture, m_pressedThing}); !done) {
        release();
        Q_EMIT refused(done.error());
    }
}

void MapTools::answerPick(const std::optional<core::Cell>& cell, std::optional<ThingId> thing)
{
    const auto answer = m_answer;
    dropPick();
    if (!cell)
        return answer(std::nullopt);
    if (const ThingSet here = thingsIn(*m_cursor.map(), {cell->column, cell->row, 1, 1}); !thing && !here.empty())
        thing = *here.rbegin();
    answer(Pick{m_cursor.mapName(), *cell, thing});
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

void MapTools::placeAt(core::Cell cell)
{
    const Map& map = *m_cursor.map();
    const ThingSet here = thingsIn(map, {cell.column, cell.row, 1, 1});
    const auto isInTheWay = [&](ThingId id) {
        return !m_placingLevel
            || stopsOf(m_cursor.document().project(), map, map.things().at(id)).front().y == *m_placingLevel;
    };
    if (!kind().isEmpty() && std::none_of(here.begin(), here.end(), isInTheWay))
        placeThing(m_cursor.document(), m_cursor.mapName(), {Placeable::Type::Kind, kind()}, cell, m_gesture,
                   m_placingLevel);
}

std::optional<int> MapTools::levelInGrid(core::Cell cell, Qt::KeyboardModifiers modifiers) const
{
    const Map& map = *m_cursor.map();
    std::optional<int> level;
    if (const core::Layer layer = m_cursor.layer();
        layer.isOfFloor() && map.layers().at({core::Layer::Top, layer.number}, cell) > 0)
        level = map.layers().at({core::Layer::Top, layer.number}, cell) * core::kBlock;
    for (const ThingId id :
         modifiers.testFlag(Qt::ShiftModifier) ? thingsIn(map, {cell.column, cell.row, 1, 1}) : ThingSet())
        level = std::max(level, std::optional(topOf(m_cursor.document().project(), map, map.things().at(id))));
    return level;
}

void MapTools::writeThings(ThingChanges changes, const QString& undoText, int gesture)
{
    const QScopedValueRollback writing(m_isWriting, true);
    m_cursor.document().changeThings(m_cursor.mapName(), std::move(changes), undoText, gesture);
}

} // namespace tsumiki
