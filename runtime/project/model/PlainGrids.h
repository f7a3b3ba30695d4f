#pragma once

#include "core/terrain/Grid.h"

#include <QByteArray>

namespace tsumiki {

/// A map's file with its grids read apart from the rest. As JSON values, the largest would take a second and 70 MB.
struct PlainGrids {
    /// Takes out each member that is nothing but rows of plain numbers, all of one length. Any other text is left for
    /// JSON to read or refuse.
    explicit PlainGrids(const QByteArray& file);

    /// Each grid is `[[kMark, its index]]` here.
    QByteArray rest;
    std::vector<core::Grid> grids;

    static constexpr auto kMark = "the grid";
};

} // namespace tsumiki
