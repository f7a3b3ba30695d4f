#include "core/terrain/Land.h"

#include <algorithm>

namespace tsumiki::core {

Land::Land(Layers layers, std::vector<Substance> substances)
    : m_layers(std::move(layers)), m_substances(std::move(substances))
{
    for (const Substance& substance : m_substances) {
        m_hasDips = m_hasDips || substance.isHole || substance.isLiquid;
        m_hasIce = m_hasIce || substance.grip < kFullGrip;
    }
}

Spans Land::spansAt(Cell cell) const
{
    Spans spans = blocksAt(cell);
    for (int at = 0; at < spans.m_count; ++at) {
        Span& span = spans.m_spans[at];
        const bool isCovered = at + 1 < spans.m_count && spans[at + 1].bottom == span.top;
        if (substanceOf(span.material).isSlope && !span.hasLiquid && !isCovered)
            span.rise = riseAt(cell, span.top, substanceOf(span.material).isRoof);
    }
    return spans;
}

Spans Land::blocksAt(Cell cell) const
{
    Spans spans;
    const auto add = [&](int bottom, int top, int material) {
        const Substance substance = substanceOf(material);
        if (substance.isHole || top <= bottom)
            return;
        int place = spans.m_count++;
        for (; place > 0 && spans[place - 1].bottom > bottom; --place)
            spans.m_spans[place] = spans[place - 1];
        spans.m_spans[place] = {bottom, substance.isLiquid ? top - 1 : top, material, {}, substance.isLiquid};
    };
    add(kBedrock, heights().at(cell), m_layers.at({Layer::Paint}, cell));
    for (int floor = 0; floor < m_layers.floorCount(); ++floor)
        add(m_layers.at({Layer::Bottom, floor}, cell), m_layers.at({Layer::Top, floor}, cell),
            m_layers.at({Layer::FloorPaint, floor}, cell));

    // Where two overlap, the lower one has the overlap. A liquid gives way to whatever lies in it.
    int kept = std::min(spans.m_count, 1);
    for (int at = 1; at < spans.m_count; ++at) {
        Span span = spans[at];
        Span& below = spans.m_spans[kept - 1];
        span.bottom = std::max(span.bottom, below.top);
        if (span.top + (span.hasLiquid ? 1 : 0) <= span.bottom)
            continue;
        below.hasLiquid = below.hasLiquid && span.bottom > below.top;
        spans.m_spans[kept++] = span;
    }
    spans.m_count = kept;
    return spans;
}

Cell Land::riseAt(Cell cell, int top, bool isRoof) const
{
    const auto has = [&](Cell place, auto isWanted) {
        if (!m_layers.bounds().contains(place))
            return false;
        const Spans spans = blocksAt(place);
        return std::any_of(spans.begin(), spans.end(), isWanted);
    };
    const auto isFoot
        = [&](const Span& span) { return span.top == top - 1 || (span.hasLiquid && span.top + 1 == top - 1); };
    const auto isHead = [&](const Span& span) { return span.bottom <= top && span.top >= top; };
    const auto isSameStep = [&](const Span& span) { return span.top == top && substanceOf(span.material).isSlope; };
    const auto isNextOfRoof
        = [&](const Span& span) { return span.top == top + 1 && substanceOf(span.material).isRoof; };

    // The edge of a wide stair also has a drop on one side, and its own step on the other. That counts last.
    Cell rise;
    for (const Cell way : {Cell{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
        if (isRoof && has(cell + way, isNextOfRoof) && !has(cell - way, isNextOfRoof))
            return way;
        if (!has(cell - way, isFoot) || !has(cell + way, isHead))
            continue;
        if (!has(cell + way, isSameStep))
            return way;
        rise = rise == Cell{} ? way : rise;
    }
    return rise;
}

} // namespace tsumiki::core
