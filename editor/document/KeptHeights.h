#pragma once

#include "core/terrain/Grid.h"

#include <QByteArray>

namespace tsumiki {

/// Heights that an undo step keeps. Packed, a whole map of them takes a small part of its 8 MB.
class KeptHeights {
public:
    explicit KeptHeights(core::Heightmap heights) : m_heights(std::move(heights)) {}

    /// Unpacks them, until the next `pack`.
    core::Heightmap& heights();
    void pack();

private:
    core::Heightmap m_heights;
    core::CellRect m_bounds;
    QByteArray m_packed;
};

} // namespace tsumiki
