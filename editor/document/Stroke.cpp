#include "Stroke.h"

#include "IntegerMath.h"

#include <QScopedValueRollback>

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

Stroke::Stroke(Document& document, QString mapName, Tool tool, const Brush& brush, core::Cell start,
               const core::CellRect& selection)
    : m_document(document),
      m_mapName(std::move(mapName)),
      m_tool(tool),
      m_brush(brush),
      m_selection(selection),
      m_gesture(document.newGesture()),
      m_start(start),
      m_last(start),
      m_before(document.map(m_mapName)->heights()),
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
        const core::CellRect area = core::CellRect::spanning(m_start, cell);
        for (int at = 0; at < area.width * area.depth; ++at)
            paint({area.column + at % area.width, area.row + at / area.width}, m_brush.height);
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

QString Stroke::nameOf(Tool tool)
{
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
                            Text::tr("Eyedropper"),
                            Text::tr("Select things"),
                            Text::tr("Place")};
    return names.at(static_cast<int>(tool));
}

void Stroke::dab(core::Cell centre)
{
    const core::CellRect square = m_brush.around(centre);
    const core::CellRect area = m_before.bounds().intersected(square);
    for (int row = area.row; row < area.endRow(); ++row) {
        for (int column = area.column; column < area.endColumn(); ++column) {
            // In half cells from the middle.
            const int across = 2 * (column - square.column) + 1 - square.width;
            const int down = 2 * (row - square.row) + 1 - square.width;
            if (!m_brush.isRound || across * across + down * down <= square.width * (square.width - 1))
                paint({column, row}, heightFor({column, row}));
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
        paint(cell, m_brush.height);
        for (const auto& [across, down] : {std::pair(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
            if (const core::Cell next{cell.column + across, cell.row + down};
                m_before.bounds().contains(next) && m_before.at(next) == level && seen.at(next) == 0) {
                seen.set(next, 1);
                waiting.push_back(next);
            }
        }
    }
}

void Stroke::paint(core::Cell cell, int height)
{
    for (int image = 0; image < 4; ++image) {
        const bool across = (image & 1) != 0;
        const bool down = (image & 2) != 0;
        if ((across && !m_brush.mirrorsAcross) || (down && !m_brush.mirrorsDown))
            continue;
        const core::Cell target{across ? m_before.width() - 1 - cell.column : cell.column,
                                down ? m_before.depth() - 1 - cell.row : cell.row};
        // These three depend on what is there, and do the same to whatever is on the other side.
        const bool isRelative = m_tool == Tool::Raise || m_tool == Tool::Lower || m_tool == Tool::Smooth;
        m_after.set(target, image > 0 && isRelative ? heightFor(target) : height);
    }
    const core::CellRect one{cell.column, cell.row, 1, 1};
    m_unpublished = m_unpublished.united(one);
    m_painted = m_painted.united(one);
}

int Stroke::heightFor(core::Cell cell) const
{
    switch (m_tool) {
    case Tool::Raise:
    case Tool::Lower:
        return std::clamp(m_before.at(cell) + (m_tool == Tool::Raise ? 1 : -1), 0, core::kMaxHeight);
    case Tool::Flatten:
        return m_before.at(m_start);
    case Tool::Smooth: {
        const core::CellRect near = m_before.bounds().intersected({cell.column - 1, cell.row - 1, 3, 3});
        int sum = 0;
        for (int at = 0; at < near.width * near.depth; ++at)
            sum += m_before.at({near.column + at % near.width, near.row + at / near.width});
        return static_cast<int>(core::roundDiv(sum, near.width * near.depth));
    }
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
        m_document.setCells(m_mapName, corner, m_after.copy({corner.column, corner.row, area.width, area.depth}),
                            nameOf(m_tool), m_gesture);
}

} // namespace tsumiki
