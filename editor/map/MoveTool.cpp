#include "editor/map/MoveTool.h"

#include "editor/edits/MapPieces.h"
#include "editor/map/MapTools.h"

namespace tsumiki {

QString MoveTool::hint() const
{
    return m_tools.takesEveryLayer() ? tr("Drag to move the selected cells, with every layer and the things on them.")
                                     : tr("Drag to move the selected cells of this layer.");
}

Result<> MoveTool::press(const Drag& drag)
{
    const MapCursor& cursor = m_tools.cursor();
    m_area = cursor.selection();
    if (m_tools.takesEveryLayer() && !isOnlyHeights(*cursor.map(), m_area))
        m_before = *cursor.map();
    else
        m_stroke = std::make_unique<Stroke>(cursor.document(),
                                            m_tools.takesEveryLayer() ? MapLayer(cursor.mapName()) : cursor.grid(),
                                            Tool::Shift, Brush(), drag.start, m_area);
    return {};
}

Result<> MoveTool::drag(const Drag& drag)
{
    MapCursor& cursor = m_tools.cursor();
    const core::Cell corner = m_area.corner() + (drag.cell - drag.start);
    core::CellRect target{corner.column, corner.row, m_area.width, m_area.depth};
    if (m_stroke) {
        m_stroke->moveTo(drag.cell);
    } else {
        target = centredOn(target, target, m_before->layers().bounds());
        cursor.document().putMap(cursor.mapName(),
                                 target == m_area ? *m_before : withAreaMoved(*m_before, m_area, target.corner()),
                                 Stroke::nameOf(Tool::Shift), drag.gesture);
    }
    cursor.select(target);
    return {};
}

void MoveTool::release()
{
    m_before.reset();
    m_stroke.reset();
}

} // namespace tsumiki
