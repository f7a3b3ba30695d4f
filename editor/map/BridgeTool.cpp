#include "editor/map/BridgeTool.h"

#include "editor/edits/Bridges.h"
#include "editor/map/MapTools.h"

namespace tsumiki {

QString BridgeTool::hint() const
{
    return MapTools::tr("Drag from one bank to the other.");
}

core::CellRect BridgeTool::hoverShape() const
{
    return m_tools.brush().around({});
}

Result<> BridgeTool::drag(const Drag& drag)
{
    m_tools.cursor().select(cellsOfBridge(drag.start, drag.cell, m_tools.brush().size));
    return {};
}

Result<> BridgeTool::finish(const Drag& drag)
{
    const Brush& brush = m_tools.brush();
    // Until a material has been picked, the first one is not the user's choice.
    const int material = brush.material == Brush().material ? 0 : brush.material;
    return buildBridge(m_tools.cursor().document(), m_tools.cursor().mapName(), drag.start, drag.cell, brush.size,
                       material);
}

} // namespace tsumiki
