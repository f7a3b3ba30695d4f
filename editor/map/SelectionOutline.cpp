#include "editor/map/SelectionOutline.h"

#include "desktop/render/Marks.h"
#include "editor/map/ThingHandles.h"

namespace tsumiki {
namespace {

/// The ground's, where the edited floor has nothing.
int levelOfOutline(const core::Layers& layers, core::Layer edited, core::Cell cell)
{
    const core::Layer floor{edited.sort == core::Layer::Bottom ? edited.sort : core::Layer::Top, edited.number};
    return std::max(layers.heights().at(cell), edited.isOfFloor() ? layers.at(floor, cell) : 0);
}

} // namespace

Batch outlineOfSelection(const core::Layers& layers, core::Layer edited, const core::CellRect& area, float width)
{
    const core::CellRect cells = area.intersected(layers.bounds());
    std::vector<QVector3D> ends;
    const auto addEdge = [&](const core::CellRect& strip, const QVector3D& outward, const QVector3D& along) {
        core::forEachCell(strip, [&](core::Cell cell) {
            core::Vec3 top = layers.heights().topOf(cell);
            top.y = levelOfOutline(layers, edited, cell) * core::kBlock;
            const QVector3D from = inBlocks(top) + (outward - along) / 2;
            if (cell != strip.corner() && ends.back().y() == from.y())
                ends.back() += along;
            else
                ends.insert(ends.end(), {from, from + along});
        });
    };
    if (!cells.isEmpty()) {
        const QVector3D east(1, 0, 0);
        const QVector3D south(0, 0, 1);
        addEdge({cells.column, cells.row, cells.width, 1}, -south, east);
        addEdge({cells.column, cells.endRow() - 1, cells.width, 1}, south, east);
        addEdge({cells.column, cells.row, 1, cells.depth}, -east, south);
        addEdge({cells.endColumn() - 1, cells.row, 1, cells.depth}, east, south);
    }
    return batchOfBands(ends, {.width = width, .colour = {1, 0.571F, 0.033F, 0.8F}, .showsThrough = true});
}

} // namespace tsumiki
