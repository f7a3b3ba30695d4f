#include "desktop/render/PartLayout.h"

#include <cmath>

namespace tsumiki {
namespace {

using player::Align;
using player::PartKind;

/// A stretch of one axis.
struct Extent {
    double start = 0;
    double length = 0;
};

/// Children that stand at one height, each with its stretch across. Those of a panel are all in one line.
struct PartLine {
    std::vector<std::pair<const PartItem*, Extent>> cells = {};
    double height = 0;
};

double widthOf(const player::Edges& edges)
{
    return edges.left + edges.right;
}

double heightOf(const player::Edges& edges)
{
    return edges.top + edges.bottom;
}

bool isColumn(const player::Part& part)
{
    return part.kind == PartKind::Column || (part.kind == PartKind::List && !part.scrollsSideways);
}

Extent alignedIn(Extent room, Align align, double naturalLength)
{
    const double length = std::max(align == Align::Fill ? room.length : std::min(naturalLength, room.length), 0.0);
    const double share = align == Align::Centre ? 0.5 : align == Align::End ? 1 : 0;
    return {room.start + std::round((room.length - length) * share), length};
}

/// With its margin, and with nothing wrapped.
double naturalWidthOf(const PartItem& box)
{
    const player::Part& part = box.shown.part;
    const player::Style& style = *box.style;
    if (style.width > 0)
        return style.width + widthOf(style.margin);
    double content = std::ceil(box.item->implicitWidth());
    for (const PartItem* child : box.children) {
        const double width = naturalWidthOf(*child);
        content = part.isSideways() ? content + width + (child == box.children.front() ? 0 : style.gap)
                                    : std::max(content, width);
    }
    content = (content + style.gap) * part.columns - style.gap;
    return std::max<double>(content + widthOf(style.padding), style.minWidth) + widthOf(style.margin);
}

std::vector<PartLine> linesOfRow(const PartItem& row, Extent room)
{
    const player::Part& part = row.shown.part;
    const double gap = row.style->gap;
    const auto fills = [](const PartItem* child) { return child->shown.part.across == Align::Fill; };
    std::vector<PartLine> lines(1);
    std::vector<double> taken{-gap};
    for (const PartItem* child : row.children) {
        const double width = fills(child) ? 0 : std::min(naturalWidthOf(*child), room.length);
        if (part.wraps && taken.back() + gap + width > room.length) {
            lines.emplace_back();
            taken.push_back(-gap);
        }
        lines.back().cells.emplace_back(child, Extent{0, width});
        taken.back() += gap + width;
    }
    const auto fillers = static_cast<double>(std::ranges::count_if(row.children, fills));
    for (std::size_t index = 0; index < lines.size(); ++index) {
        double x = part.wraps ? alignedIn(room, part.across, taken[index]).start : room.start;
        for (auto& [child, extent] : lines[index].cells) {
            extent = {x, fills(child) ? std::max((room.length - taken[index]) / fillers, 0.0) : extent.length};
            x += extent.length + gap;
        }
    }
    return lines;
}

/// A column is a grid of one column, and so is a panel, but that it has only one line.
std::vector<PartLine> linesOfGrid(const PartItem& grid, Extent room)
{
    const player::Part& part = grid.shown.part;
    const double pitch = (room.length + grid.style->gap) / part.columns;
    std::vector<PartLine> lines;
    for (int index = 0; index < std::ssize(grid.children); ++index) {
        const int column = index % part.columns;
        if (lines.empty() || (column == 0 && (part.kind == PartKind::Grid || isColumn(part))))
            lines.emplace_back();
        const PartItem* child = grid.children[index];
        const Align across = child->shown.part.across;
        const Extent cell{room.start + std::round(column * pitch), std::floor(pitch - grid.style->gap)};
        lines.back().cells.emplace_back(child,
                                        alignedIn(cell, across, across == Align::Fill ? 0 : naturalWidthOf(*child)));
    }
    return lines;
}

/// Lays out one part and those under it, in two steps: a height follows from a width, and then the parent may give it
/// another height.
class PartPlacer {
public:
    /// The lengths that it is given and gives include its margin.
    PartPlacer(const PartItem& box, Extent across);

    double naturalHeight() const;
    void place(Extent down);

private:
    double contentHeight() const;
    /// Shares out the difference between the content's height and the room for it.
    void fitLines(double room);

    const PartItem& m_box;
    const player::Style& m_style;
    std::vector<PartLine> m_lines;
    /// In the order of the lines' cells.
    std::vector<PartPlacer> m_children;
};

PartPlacer::PartPlacer(const PartItem& box, Extent across) : m_box(box), m_style(*box.style)
{
    const double width = std::max(across.length - widthOf(m_style.margin), 0.0);
    box.item->setX(across.start + m_style.margin.left);
    box.item->setWidth(width);
    if (box.children.empty())
        return;
    const Extent room{static_cast<double>(m_style.padding.left), std::max(width - widthOf(m_style.padding), 0.0)};
    m_lines = box.shown.part.isSideways() ? linesOfRow(box, room) : linesOfGrid(box, room);
    for (PartLine& line : m_lines) {
        for (const auto& [child, extent] : line.cells)
            line.height = std::max(line.height, m_children.emplace_back(*child, extent).naturalHeight());
    }
}

double PartPlacer::naturalHeight() const
{
    double height = std::max<double>(contentHeight() + heightOf(m_style.padding), m_style.minHeight);
    if (m_style.maxHeight > 0)
        height = std::min<double>(height, m_style.maxHeight);
    return (m_style.height > 0 ? m_style.height : height) + heightOf(m_style.margin);
}

void PartPlacer::place(Extent down)
{
    const double height = std::max(down.length - heightOf(m_style.margin), 0.0);
    m_box.item->setY(down.start + m_style.margin.top);
    m_box.item->setHeight(height);
    fitLines(height - heightOf(m_style.padding));
    double y = m_style.padding.top;
    double right = 0;
    auto placer = m_children.begin();
    for (const PartLine& line : m_lines) {
        for (const auto& [child, across] : line.cells) {
            placer->place(alignedIn({y, line.height}, child->shown.part.down, placer->naturalHeight()));
            ++placer;
            right = std::max(right, across.start + across.length);
        }
        y += line.height + m_style.gap;
    }
    if (m_box.shown.part.kind == PartKind::List)
        m_box.item->setProperty("contentSize",
                                QSizeF(right + m_style.padding.right, y - m_style.gap + m_style.padding.bottom));
}

double PartPlacer::contentHeight() const
{
    if (m_lines.empty())
        return std::ceil(m_box.item->implicitHeight());
    double height = -m_style.gap;
    for (const PartLine& line : m_lines)
        height += line.height + m_style.gap;
    return height;
}

void PartPlacer::fitLines(double room)
{
    const player::Part& part = m_box.shown.part;
    const double spare = room - contentHeight();
    const auto adapts = [&](const PartLine& line) {
        if (!isColumn(part))
            return m_lines.size() == 1;
        const player::Part& child = line.cells.front().first->shown.part;
        return part.kind == PartKind::Column && (spare > 0 ? child.down == Align::Fill : child.kind == PartKind::List);
    };
    if (const auto line = std::ranges::find_if(m_lines, adapts); line != m_lines.end())
        line->height = std::max(line->height + spare, 0.0);
}

} // namespace

void layOutParts(const PartItem& root, QSizeF size)
{
    PartPlacer(root, {0, size.width()}).place({0, size.height()});
}

} // namespace tsumiki
