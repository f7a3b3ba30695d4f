#include "editor/edits/Stroke.h"

#include "core/base/IntegerMath.h"

#include <QScopedValueRollback>

#include <numeric>

namespace tsumiki {

std::vector<core::Cell> cellsAlong(core::Cell from, core::Cell to)
{
    const int steps = std::max({std::abs(to.column - from.column), std::abs(to.row - from.row), 1});
    const auto between
        = [&](int a, int b, int step) { return a + static_cast<int>(core::roundDiv((b - a) * step, steps)); };
    std::vector<core::Cell> cells;
    for (int step = 0; step <= steps; ++step)
        cells.push_back({between(from.column, to.column, step), between(from.row, to.row, step)});
    return cells;
}

namespace {

core::Layers withLayer(core::Layers layers, core::Layer layer)
{
    if (!layers.find(layer))
        layers.edit(layer);
    return layers;
}

} // namespace

Stroke::Stroke(Document& document, MapLayer grid, Tool tool, const Brush& brush, core::Cell start,
               const core::CellRect& selection)
    : m_document(document),
      m_grid(std::move(grid)),
      m_tool(tool),
      m_brush(brush),
      m_selection(selection),
      m_gesture(document.newGesture()),
      m_start(start),
      m_last(start),
      m_layersBefore(withLayer(document.map(m_grid.map)->layers(), m_grid.layer)),
      m_before(*m_layersBefore.find(m_grid.layer)),
      m_after(m_before)
{
    if (tool == Tool::Shift)
        m_brush.mirrorsAcross = m_brush.mirrorsDown = false;
    const auto end = [this] { m_hasEnded |= !m_isWriting; };
    connect(&document, &Document::edited, this, end);
    connect(&document, &Document::opened, this, end);
    if (tool == Tool::Fill)
        flood();
    moveTo(start);
}

void Stroke::moveTo(core::Cell cell)
{
    if (m_hasEnded)
        return;
    cell = {std::clamp(cell.column, 0, m_before.width() - 1), std::clamp(cell.row, 0, m_before.depth() - 1)};
    const core::Cell from = std::exchange(m_last, cell);
    const bool isShape
        = m_tool == Tool::Line || m_tool == Tool::Rectangle || m_tool == Tool::Ramp || m_tool == Tool::Shift;
    if (isShape) {
        m_after = m_before;
        m_unpublished = std::exchange(m_painted, {});
    }
    if (m_tool == Tool::Rectangle) {
        core::forEachCell(core::CellRect::spanning(m_start, cell), [this](core::Cell each) { paint(each); });
    } else if (m_tool == Tool::Shift) {
        const core::CellRect target{m_selection.column + cell.column - m_start.column,
                                    m_selection.row + cell.row - m_start.row, m_selection.width, m_selection.depth};
        m_after.paste({m_selection.column, m_selection.row}, core::Heightmap(target.width, target.depth));
        m_after.paste({target.column, target.row}, m_before.copy(m_selection));
        m_painted = m_before.bounds().intersected(m_selection.united(target));
        m_unpublished = m_unpublished.united(m_painted);
    } else if (m_tool != Tool::Fill) {
        dabAlong(isShape ? m_start : from, cell);
    }
    publish();
}

QString Stroke::nameOf(Tool tool, core::Layer layer)
{
    if (!layer.holdsHeights() && (tool == Tool::Raise || tool == Tool::Set || tool == Tool::Lower))
        return tool == Tool::Lower ? Text::tr("Rub out") : Text::tr("Paint");
    const QStringList names{Text::tr("Select cells"),
                            Text::tr("Raise"),
                            Text::tr("Lower"),
                            Text::tr("Set height"),
                            Text::tr("Flatten"),
                            Text::tr("Smooth"),
                            Text::tr("Line"),
                            Text::tr("Rectangle"),
                            Text::tr("Fill"),
                            Text::tr("Ramp"),
                            Text::tr("Move the selection"),
                            Text::tr("Bridge"),
                            Text::tr("House"),
                            Text::tr("Scatter"),
                            Text::tr("Stamp"),
                            Text::tr("Eyedropper"),
                            Text::tr("Select things"),
                            Text::tr("Place"),
                            Text::tr("Draw a route")};
    return names.at(static_cast<int>(tool));
}

void Stroke::dab(core::Cell centre)
{
    if (stamps()) {
        // Whole blocks, side by side from the first.
        const core::Grid& block = m_brush.tiles;
        const core::Cell inBlock{core::wrap(centre.column - m_start.column, block.width()),
                                 core::wrap(centre.row - m_start.row, block.depth())};
        const core::Cell corner = centre - inBlock;
        return core::forEachCell(
            m_before.bounds().intersected({corner.column, corner.row, block.width(), block.depth()}),
            [this](core::Cell cell) { paint(cell); });
    }
    const core::CellRect square = m_brush.around(centre);
    const core::CellRect area = m_before.bounds().intersected(square);
    for (int row = area.row; row < area.endRow(); ++row) {
        for (int column = area.column; column < area.endColumn(); ++column) {
            // In half cells from the middle.
            const int across = 2 * (column - square.column) + 1 - square.width;
            const int down = 2 * (row - square.row) + 1 - square.width;
            if (!m_brush.isRound || across * across + down * down <= square.width * (square.width - 1))
                paint({column, row});
        }
    }
}

void Stroke::dabAlong(core::Cell from, core::Cell to)
{
    for (const core::Cell cell : cellsAlong(from, to))
        dab(cell);
}

void Stroke::flood()
{
    const int level = m_before.at(m_start);
    core::Heightmap seen(m_before.width(), m_before.depth());
    for (std::vector<core::Cell> waiting{m_start}; !waiting.empty();) {
        const core::Cell cell = waiting.back();
        waiting.pop_back();
        paint(cell);
        for (const auto& [across, down] : {std::pair(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
            if (const core::Cell next{cell.column + across, cell.row + down};
                m_before.bounds().contains(next) && m_before.at(next) == level && seen.at(next) == 0) {
                seen.set(next, 1);
                waiting.push_back(next);
            }
        }
    }
}

void Stroke::paint(core::Cell cell)
{
    const int value = valueFor(cell);
    for (int image = 0; image < 4; ++image) {
        const bool across = (image & 1) != 0;
        const bool down = (image & 2) != 0;
        if ((across && !m_brush.mirrorsAcross) || (down && !m_brush.mirrorsDown))
            continue;
        const core::Cell target{across ? m_before.width() - 1 - cell.column : cell.column,
                                down ? m_before.depth() - 1 - cell.row : cell.row};
        // These three depend on what is there, and do the same to whatever is on the other side.
        const bool isRelative = m_tool == Tool::Smooth
            || (m_grid.layer.holdsHeights() && (m_tool == Tool::Raise || m_tool == Tool::Lower));
        m_after.set(target, image > 0 && isRelative ? valueFor(target) : value);
    }
    const core::CellRect one{cell.column, cell.row, 1, 1};
    m_unpublished = m_unpublished.united(one);
    m_painted = m_painted.united(one);
}

bool Stroke::stamps() const
{
    const bool paints = m_tool != Tool::Lower && m_tool != Tool::Smooth && m_tool != Tool::Flatten;
    return paints && m_grid.layer.sort == core::Layer::Tiles && m_brush.tiles.values().size() > 1;
}

int Stroke::smoothed(core::Cell cell) const
{
    const core::Grid near = m_before.copy(m_before.bounds().intersected(core::CellRect::spanning(cell, cell).grown(1)));
    const auto values = near.values();
    if (m_grid.layer.holdsHeights())
        return static_cast<int>(core::roundDiv(std::accumulate(values.begin(), values.end(), 0), std::ssize(values)));
    const auto isMost
        = [&](int value) { return 2 * std::count(values.begin(), values.end(), value) > std::ssize(values); };
    const auto most = std::find_if(values.begin(), values.end(), isMost);
    return most == values.end() ? m_before.at(cell) : *most;
}

int Stroke::valueFor(core::Cell cell) const
{
    if (m_tool == Tool::Flatten || m_tool == Tool::Smooth)
        return m_tool == Tool::Flatten ? m_before.at(m_start) : smoothed(cell);
    if (!m_grid.layer.holdsHeights()) {
        const core::Grid& block = m_brush.tiles;
        const core::Cell inBlock{core::wrap(cell.column - m_start.column, block.width()),
                                 core::wrap(cell.row - m_start.row, block.depth())};
        return m_tool == Tool::Lower ? 0 : m_grid.layer.holdsMaterials() ? m_brush.material : block.at(inBlock);
    }
    switch (m_tool) {
    case Tool::Raise:
    case Tool::Lower:
        return std::clamp(m_before.at(cell) + (m_tool == Tool::Raise ? 1 : -1), 0, core::kMaxHeight);
    case Tool::Ramp: {
        const QPoint way(m_last.column - m_start.column, m_last.row - m_start.row);
        const int length = std::max(QPoint::dotProduct(way, way), 1);
        const int along
            = std::clamp(QPoint::dotProduct(way, {cell.column - m_start.column, cell.row - m_start.row}), 0, length);
        return m_before.at(m_start)
            + static_cast<int>(
                   core::roundDiv(std::int64_t{m_before.at(m_last) - m_before.at(m_start)} * along, length));
    }
    default:
        return m_brush.height;
    }
}

void Stroke::publish()
{
    const QScopedValueRollback writing(m_isWriting, true);
    const core::CellRect area = std::exchange(m_unpublished, {});
    const int mirroredColumn = m_brush.mirrorsAcross ? m_before.width() - area.endColumn() : area.column;
    const int mirroredRow = m_brush.mirrorsDown ? m_before.depth() - area.endRow() : area.row;
    for (const core::Cell corner : {core::Cell{area.column, area.row},
                                    {mirroredColumn, area.row},
                                    {area.column, mirroredRow},
                                    {mirroredColumn, mirroredRow}})
        m_document.setCells(m_grid, corner, m_after.copy({corner.column, corner.row, area.width, area.depth}),
                            nameOf(m_tool, m_grid.layer), m_gesture);
}

} // namespace tsumiki
