#include "editor/map/StampTool.h"

#include "editor/edits/Stamps.h"
#include "editor/map/MapTools.h"
#include "editor/map/StampPalette.h"
#include "editor/widgets/Dialogs.h"
#include "editor/widgets/NameCommands.h"

namespace tsumiki {

StampTool::StampTool(MapTools& tools) : m_tools(tools), m_list(tools.cursor().document())
{
    connect(&m_list, &StampList::changed, this, &StampTool::takeUp);
    connect(&tools, &MapTools::changed, this, [this] { m_list.setActive(m_tools.tool() == Tool::Stamp); });
    // Near the map's edge, it lies otherwise about the pointer.
    connect(&tools.cursor(), &MapCursor::hoverChanged, this, [this] {
        MapCursor& cursor = m_tools.cursor();
        if (m_tools.tool() == Tool::Stamp && cursor.hover() && cursor.hoverArea() != areaAt(*cursor.hover()))
            cursor.setHoverShape(hoverShape());
    });
}

const ListedStamp* StampTool::chosen() const
{
    const ListedStamp* stamp = m_list.find(m_name);
    return stamp || m_list.stamps().empty() ? stamp : &m_list.stamps().front();
}

void StampTool::choose(const StampName& name)
{
    if (std::exchange(m_name, name) != name)
        m_turns.clear();
    takeUp();
}

void StampTool::makeFromSelection(QWidget* parent)
{
    Document& document = m_tools.cursor().document();
    std::optional<Region> region = m_tools.selectedRegion();
    if (!region)
        return Q_EMIT m_tools.refused(tr("nothing is selected. Select the cells or the things for the stamp first."));
    const QString name = askName(parent, tr("Make a stamp"), {},
                                 [&](const QString& typed) { return checkStampName(document.project(), typed); });
    const auto file = name.isEmpty()
        ? std::nullopt
        : inBackground(parent, tr("Making the stamp…"), [made = std::move(*region)] { return writeStamp(made); });
    if (!file || !succeeded(addStamp(document, name, *file), parent, tr("The stamp was not made.")))
        return;
    m_tools.setTool(Tool::Stamp);
    choose({name});
}

QString StampTool::hint() const
{
    return tr("Pick a stamp in the Inspector, and click to place it. T turns it, and X and Y flip it.");
}

core::CellRect StampTool::hoverShape() const
{
    const std::optional<core::Cell> hover = m_tools.cursor().hover();
    if (!hover)
        return ToolHandler::hoverShape();
    const core::CellRect area = areaAt(*hover);
    return {area.column - hover->column, area.row - hover->row, area.width, area.depth};
}

QWidget* StampTool::createOptions()
{
    return new StampPalette(*this, m_tools.cursor().document());
}

bool StampTool::turn(Turn turn)
{
    m_turns.push_back(turn);
    applyTurn(turn);
    Q_EMIT changed();
    return true;
}

Result<> StampTool::press(const Drag& drag)
{
    m_list.catchUp();
    const ListedStamp* stamp = chosen();
    if (!m_region)
        return failure(stamp ? stamp->region.error()
                             : tr("there is no stamp to place. Select some cells, and make one."));
    MapCursor& cursor = m_tools.cursor();
    const Placing placing{.corner = areaAt(drag.cell).corner(),
                          .ground = cursor.map()->heights().at(drag.cell),
                          .isOwn = stamp->name.isOwn};
    return placeRegion(cursor.document(), cursor.mapName(), *m_region, placing, Stroke::nameOf(Tool::Stamp))
        .map([&](const Placed&) { cursor.moveTo(drag.cell); });
}

core::CellRect StampTool::areaAt(core::Cell cell) const
{
    const core::CellRect one = core::CellRect::spanning(cell, cell);
    const Map* map = m_tools.cursor().map();
    return m_region && map ? centredOn(one, m_region->bounds(), map->layers().bounds()) : one;
}

void StampTool::takeUp()
{
    const ListedStamp* stamp = chosen();
    m_region = stamp && stamp->region ? std::optional(*stamp->region) : std::nullopt;
    m_picture = stamp ? stamp->picture : QImage();
    for (const Turn turn : m_turns)
        applyTurn(turn);
    Q_EMIT changed();
}

void StampTool::applyTurn(Turn turn)
{
    if (m_region)
        m_region = turned(std::move(*m_region), turn);
    m_picture = turn == Turn::Clockwise ? m_picture.transformed(QTransform().rotate(90))
                                        : m_picture.mirrored(turn == Turn::FlipAcross, turn == Turn::FlipDown);
}

} // namespace tsumiki
