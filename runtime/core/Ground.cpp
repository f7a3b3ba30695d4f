#include "Ground.h"

#include <algorithm>

namespace tsumiki::core {

constexpr int kPlotSide = 16;

Ground::Ground() : Ground(std::make_shared<const Map>()) {}

Ground::Ground(std::shared_ptr<const Map> map) : m_map(std::move(map)), m_unseen(m_map->heights.bounds()) {}

void Ground::paste(Cell corner, const Heightmap& patch)
{
    const CellRect area = heights().bounds().intersected({corner.column, corner.row, patch.width(), patch.depth()});
    if (area.isEmpty())
        return;
    if (m_own.use_count() != 1)
        m_own = std::make_shared<Heightmap>(heights());
    m_own->paste(corner, patch);
    m_unseen = m_unseen.united(area);

    for (int down = area.row / kPlotSide; down * kPlotSide < area.endRow(); ++down) {
        for (int across = area.column / kPlotSide; across * kPlotSide < area.endColumn(); ++across) {
            const int plot = down * plotsAcross() + across;
            const auto place = std::lower_bound(m_changedPlots.begin(), m_changedPlots.end(), plot);
            if (place == m_changedPlots.end() || *place != plot)
                m_changedPlots.insert(place, plot);
        }
    }
}

void Ground::succeed(const Ground& drawn)
{
    m_unseen = m_map == drawn.m_map ? drawn.m_unseen : heights().bounds();
    if (m_map != drawn.m_map)
        return;
    for (const Ground* side : {static_cast<const Ground*>(this), &drawn}) {
        for (const int plot : side->m_changedPlots) {
            if (const CellRect cells = cellsOfPlot(plot); heights().copy(cells) != drawn.heights().copy(cells))
                m_unseen = m_unseen.united(cells);
        }
    }
}

void Ground::writeTo(Writer& writer) const
{
    writer.write(m_changedPlots);
    for (const int plot : m_changedPlots)
        writer.writeRaw(heights().copy(cellsOfPlot(plot)).heights());
}

void Ground::readFrom(Reader& reader)
{
    std::vector<int> plots;
    reader.read(plots);
    for (const int plot : plots) {
        if (!reader.expect(plot >= 0 && plot < plotsAcross() * ((heights().depth() + kPlotSide - 1) / kPlotSide)))
            return;
        const CellRect cells = cellsOfPlot(plot);
        const auto patch = reader.readRaw(static_cast<std::size_t>(cells.width) * cells.depth);
        if (reader.isSound())
            paste({cells.column, cells.row}, Heightmap(cells.width, cells.depth, patch));
    }
}

int Ground::plotsAcross() const
{
    return (heights().width() + kPlotSide - 1) / kPlotSide;
}

CellRect Ground::cellsOfPlot(int plot) const
{
    return heights().bounds().intersected(
        {plot % plotsAcross() * kPlotSide, plot / plotsAcross() * kPlotSide, kPlotSide, kPlotSide});
}

} // namespace tsumiki::core
