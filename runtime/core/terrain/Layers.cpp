#include "core/terrain/Layers.h"

#include <algorithm>

namespace tsumiki::core {

Layer Layer::at(int index)
{
    constexpr int firstTiles = Layer{Tiles}.index();
    if (index >= firstTiles)
        return {Tiles, index - firstTiles};
    const int floor = std::max(index - Bottom, 0) / 3;
    return {static_cast<Sort>(index - 3 * floor), floor};
}

std::vector<Layer> Layers::present() const
{
    std::vector<Layer> layers;
    for (int index = 0; index < std::ssize(m_grids); ++index) {
        if (m_grids[index])
            layers.push_back(Layer::at(index));
    }
    return layers;
}

int Layers::tallest(const CellRect& area) const
{
    int level = heights().tallest(area);
    for (int floor = 0; floor < m_floorCount; ++floor) {
        if (const Grid* tops = find({Layer::Top, floor}))
            level = std::max(level, tops->tallest(area));
    }
    return level;
}

Grid Layers::copy(Layer layer, const CellRect& area) const
{
    const Grid* grid = find(layer);
    return grid ? grid->copy(area) : Grid(area.width, area.depth);
}

Layers Layers::copy(const CellRect& area) const
{
    Layers part = *this;
    for (std::shared_ptr<Grid>& grid : part.m_grids) {
        if (grid)
            grid = std::make_shared<Grid>(grid->copy(area));
    }
    return part;
}

Grid& Layers::edit(Layer layer)
{
    m_grids.resize(std::max<std::size_t>(m_grids.size(), layer.index() + 1));
    std::shared_ptr<Grid>& grid = m_grids[layer.index()];
    if (!grid) {
        grid = std::make_shared<Grid>(heights().width(), heights().depth());
        recount();
    } else if (grid.use_count() > 1) {
        grid = std::make_shared<Grid>(*grid);
    }
    return *grid;
}

void Layers::remove(Layer layer)
{
    if (find(layer))
        m_grids[layer.index()].reset();
    while (!m_grids.back())
        m_grids.pop_back();
    recount();
}

void Layers::recount()
{
    m_floorCount = kMaxFloors;
    while (m_floorCount > 0 && !find({Layer::Top, m_floorCount - 1}))
        --m_floorCount;
}

void Layers::writeTo(Writer& writer) const
{
    const std::vector<Layer> layers = present();
    writer.write(heights().width(), heights().depth(), layers.size());
    for (const Layer layer : layers) {
        writer.write(layer.index());
        writer.writeRaw(find(layer)->bytes());
    }
}

void Layers::readFrom(Reader& reader)
{
    int width = 0;
    int depth = 0;
    int count = 0;
    for (reader.read(width, depth, count); count > 0; --count) {
        int index = 0;
        reader.read(index);
        edit(Layer::at(index)) = Grid::fromBytes(width, depth, reader.readRaw(std::size_t{2} * width * depth));
    }
}

bool Layers::operator==(const Layers& other) const
{
    for (int index = 0; index < kLayerCount; ++index) {
        const Grid* mine = find(Layer::at(index));
        const Grid* theirs = other.find(Layer::at(index));
        if (mine != theirs && (mine && theirs ? *mine != *theirs : !(mine ? mine : theirs)->isBlank()))
            return false;
    }
    return true;
}

} // namespace tsumiki::core
