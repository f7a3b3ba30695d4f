#include "core/match/Ground.h"

#include <algorithm>

namespace tsumiki::core {

constexpr int kPlotSide = 16;

Ground::Ground(std::shared_ptr<const Map> map, std::vector<Substance> substances)
    : m_map(std::move(map)), m_land(m_map->layers, std::move(substances))
{
    markAllUnseen();
}

void Ground::paste(Layer layer, Cell corner, const Grid& patch)
{
    const CellRect area = heights().bounds().intersected({corner.column, corner.row, patch.width(), patch.depth()});
    if (area.isEmpty())
        return;
    m_land.layers().edit(layer).paste(corner, patch);
    markUnseen({layer, area});

    for (int down = area.row / kPlotSide; down * kPlotSide < area.endRow(); ++down) {
        for (int across = area.column / kPlotSide; across * kPlotSide < area.endColumn(); ++across) {
            const int plot = layer.index() * plotsALayer() + down * plotsAcross() + across;
            const auto place = std::lower_bound(m_changedPlots.begin(), m_changedPlots.end(), plot);
            if (place == m_changedPlots.end() || *place != plot)
                m_changedPlots.insert(place, plot);
        }
    }
}

std::optional<Ground::Part> Ground::takeUnseen()
{
    if (m_unseen.empty())
        return std::nullopt;
    const Part part = m_unseen.front();
    m_unseen.erase(m_unseen.begin());
    return part;
}

void Ground::succeed(const Ground& drawn)
{
    if (m_map != drawn.m_map)
        return markAllUnseen();
    m_unseen = drawn.m_unseen;
    for (const Ground* side : {static_cast<const Ground*>(this), &drawn}) {
        for (const int plot : side->m_changedPlots) {
            if (const Part part = partOfPlot(plot); copyOf(part) != drawn.copyOf(part))
                markUnseen(part);
        }
    }
}

void Ground::addCellsTo(Hasher& hasher) const
{
    hasher.add(heights().width());
    for (const Layer layer : m_land.layers().present()) {
        const Grid& grid = *m_land.layers().find(layer);
        if (layer.sort == Layer::Tiles || (layer.sort != Layer::Heights && grid.isBlank()))
            continue;
        for (const int value : grid.values())
            hasher.addByte(static_cast<std::uint8_t>(value));
    }
}

void Ground::writeTo(Writer& writer) const
{
    writer.write(m_changedPlots);
    for (const int plot : m_changedPlots) {
        const Grid cells = copyOf(partOfPlot(plot));
        for (const int value : cells.values())
            writer.write(value);
    }
}

void Ground::readFrom(Reader& reader)
{
    std::vector<int> plots;
    reader.read(plots);
    for (const int plot : plots) {
        if (!reader.expect(plot >= 0 && plot < kLayerCount * plotsALayer()))
            return;
        const Part part = partOfPlot(plot);
        std::vector<std::uint16_t> values(static_cast<std::size_t>(part.cells.width) * part.cells.depth);
        for (std::uint16_t& value : values) {
            reader.read(value);
            reader.expect(value <= kMaxHeight || part.layer.sort == Layer::Tiles);
        }
        if (reader.isSound())
            paste(part.layer, part.cells.corner(), Grid(part.cells.width, part.cells.depth, std::move(values)));
    }
}

int Ground::plotsAcross() const
{
    return (heights().width() + kPlotSide - 1) / kPlotSide;
}

int Ground::plotsALayer() const
{
    return plotsAcross() * ((heights().depth() + kPlotSide - 1) / kPlotSide);
}

Ground::Part Ground::partOfPlot(int plot) const
{
    const int inLayer = plot % plotsALayer();
    return {Layer::at(plot / plotsALayer()),
            heights().bounds().intersected(
                {inLayer % plotsAcross() * kPlotSide, inLayer / plotsAcross() * kPlotSide, kPlotSide, kPlotSide})};
}

void Ground::markUnseen(const Part& part)
{
    const auto known
        = std::find_if(m_unseen.begin(), m_unseen.end(), [&](const Part& each) { return each.layer == part.layer; });
    if (known != m_unseen.end())
        known->cells = known->cells.united(part.cells);
    else if (!part.cells.isEmpty())
        m_unseen.push_back(part);
}

void Ground::markAllUnseen()
{
    m_unseen.clear();
    for (const Layer layer : m_land.layers().present())
        markUnseen({layer, heights().bounds()});
}

} // namespace tsumiki::core
