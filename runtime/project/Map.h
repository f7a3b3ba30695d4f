#pragma once

#include "Heightmap.h"
#include "Json.h"
#include "Result.h"

namespace tsumiki {

/// 0xRRGGBB, in sRGB.
using Rgb = quint32;

/// `value` has passed `schema::colour`.
Rgb colourFrom(const Json& value);
Json colourText(Rgb colour);

struct MapColours {
    Rgb ground = 0xd8c89a;
    /// The first paints level 1, and the last one repeats. Never empty.
    std::vector<Rgb> levels{0x4ca64c, 0x8b4513, 0x808080, 0xa9a9a9};

    /// Level 0 is the ground.
    Rgb of(int level) const;
    bool operator==(const MapColours&) const = default;
};

/// Which part of a map stays in place when it is resized: 0 the first column or row, 1 the middle, 2 the last.
struct Anchor {
    int across = 0;
    int down = 0;
};

/// One `maps/NAME.json`.
struct Map {
    core::Heightmap heights;
    MapColours colours;
    /// The file's other members, `things` among them. Those above keep only their places in it.
    Json document = {{"colors", nullptr}, {"heights", nullptr}, {"things", Json::array()}};

    const Json& things() const;
    /// New cells are ground. Things stay on their cells, or move to the nearest one that is left.
    Map resized(int width, int depth, Anchor anchor) const;

    bool operator==(const Map&) const = default;
};

Result<Map> readMap(const QByteArray& bytes);
QByteArray writeMap(const Map& map);

/// Refuses a size that no map may have.
Result<> checkMapSize(qint64 width, qint64 depth);

/// Messages about a grid of heights. Rows and columns count from 1.
QString badHeight(qint64 row, qint64 column, const QString& value);
QString raggedRow(qint64 row, qint64 length, qint64 expected);

/// A row of heights with `separator` between them.
QByteArray rowText(const core::Heightmap& heights, int row, char separator);

} // namespace tsumiki
