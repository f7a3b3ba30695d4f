#pragma once

#include "common/Json.h"
#include "common/Result.h"

#include <QColor>
#include <QRect>

/// Tiled's files, in the shape of its JSON. What is malformed in that throws `std::exception`.
namespace tsumiki::tiled {

/// The top bits of a cell flip its tile.
inline constexpr quint32 kFlipsAcross = 0x8000'0000;
inline constexpr quint32 kFlipsDown = 0x4000'0000;
inline constexpr quint32 kFlipsDiagonally = 0x2000'0000;
inline constexpr quint32 kTileIdBits = 0x0fff'ffff;

/// A map, a tileset or a template, as XML or as JSON.
Result<Json> parse(const QString& text);

/// A tile's number with its flips, kept in range.
quint32 cellOf(const Json& number);

/// White for none.
QColor tintOf(const Json& layer);
/// Those inside groups too, from the bottom up. Each has its groups' offsets, opacity, tint and the like added in.
std::vector<Json> layersOf(const Json& map);

/// Some cells of a tile layer, row after row.
struct Chunk {
    QRect area;
    std::vector<quint32> cells;
};
/// One, unless the map is infinite.
Result<std::vector<Chunk>> chunksOf(const Json& layer);
/// Around the cells that hold a tile.
QRect usedArea(const std::vector<Chunk>& chunks);

QString notAMap();

} // namespace tsumiki::tiled
