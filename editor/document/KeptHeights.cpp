#include "editor/document/KeptHeights.h"

#include <utility>

namespace tsumiki {

core::Heightmap& KeptHeights::heights()
{
    if (!m_packed.isEmpty()) {
        const QByteArray cells = qUncompress(std::exchange(m_packed, {}));
        m_heights = core::Grid::fromBytes(m_bounds.width, m_bounds.depth,
                                          std::span(reinterpret_cast<const std::uint8_t*>(cells.data()), cells.size()));
    }
    return m_heights;
}

void KeptHeights::pack()
{
    constexpr qsizetype fewestCells = 4096;
    constexpr int fastest = 1;
    const std::span<const std::uint8_t> cells = m_heights.bytes();
    if (std::ssize(cells) < fewestCells)
        return;
    m_packed = qCompress(cells.data(), std::ssize(cells), fastest);
    m_packed.squeeze();
    m_bounds = std::exchange(m_heights, {}).bounds();
}

} // namespace tsumiki
