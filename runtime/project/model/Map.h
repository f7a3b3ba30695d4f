#pragma once

#include "common/Json.h"
#include "common/Result.h"
#include "core/terrain/Layers.h"
#include "project/model/Material.h"
#include "project/model/Memo.h"
#include "project/model/Thing.h"

#include <functional>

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

/// One `maps/NAME.json`. Copies share their layers and their things, each until it is edited.
class Map {
public:
    struct Parts {
        core::Layers layers = {};
        MapColours colours = {};
        Things things = {};
        std::vector<TileLayer> tiles = {};
        /// The file's other members. Those above keep only their places in it.
        Source document = {};
    };

    Map() = default;
    explicit Map(core::Heightmap heights) : m_parts{core::Layers(std::move(heights))} {}
    explicit Map(Parts parts) : m_parts(std::move(parts)) {}
    /// Its file is read when it is first looked at, by any copy or thread. One that fails `check` is a single cell.
    static Map unread(std::function<Result<QByteArray>()> read);
    /// A copy that reads its file for itself, so that what it parses goes when it does.
    Map unshared() const;
    /// False only for one that is read on demand, and whose file has no such string. That is far quicker than reading
    /// it.
    bool mayHaveString(const QString& text) const;
    Result<> check() const;

    const Parts& parts() const;
    const core::Layers& layers() const { return parts().layers; }
    const core::Heightmap& heights() const { return layers().heights(); }
    const MapColours& colours() const { return parts().colours; }
    const Things& things() const { return parts().things; }
    const std::vector<TileLayer>& tiles() const { return parts().tiles; }
    /// An object with its own `sky` and `light`, where it has any. Each key overrides the game's.
    Json weather() const;
    /// Each is null where it has none.
    Json events() const { return member("events"); }
    Json music() const { return member("music"); }
    Json title() const { return member("title"); }

    /// For what goes by its things, its tile layers' tilesets and its file's other members, but not by its cells or
    /// colours. Editing those begins a new one, so do not keep what `editThings` or `editTiles` returns.
    const Memo& memo() const { return m_memo; }

    core::Layers& editLayers() { return editParts().layers; }
    /// Only `resized` may change the size of a map that has other layers.
    core::Heightmap& editHeights() { return editLayers().edit({}); }
    std::vector<TileLayer>& editTiles() { return editContents().tiles; }
    void setWeather(const Json& weather);
    void setEvents(const Json& events) { setMember("events", events); }
    void setMusic(const Json& asset) { setMember("music", asset); }
    void setTitle(const Json& wording) { setMember("title", wording); }
    MapColours& editColours() { return editParts().colours; }
    Things& editThings() { return editContents().things; }

    /// New cells are ground. Things stay on their cells, or move to the nearest one that is left.
    Map resized(int width, int depth, Anchor anchor) const;

    bool operator==(const Map& other) const;

private:
    struct File;

    Parts& editParts();
    /// For the parts that the memo goes by.
    Parts& editContents();
    Json member(const char* key) const;
    /// Null removes it.
    void setMember(const char* key, const Json& value);

    /// While there is one, it has the parts.
    std::shared_ptr<File> m_file;
    Parts m_parts;
    Memo m_memo;
};

Result<Map> readMap(const QByteArray& bytes);
QByteArray writeMap(const Map& map);
/// The members that its file would have, with null for its grids, colours, things and tile layers.
Json outlineOf(const Map& map);

/// Refuses a size that no map may have.
Result<> checkMapSize(qint64 width, qint64 depth);

/// Refuses a layer that is not the size of its `map`.
Result<> checkLayerSize(const core::Grid& grid, const core::CellRect& map);

/// Messages about a grid. Rows and columns count from 1.
QString badHeight(qint64 row, qint64 column, const QString& value);
QString badValue(core::Layer layer, qint64 row, qint64 column, const QString& value);
QString raggedRow(qint64 row, qint64 length, qint64 expected);

/// Where a map's file has it, as in `paint` or `floors[0].top`.
QString pathOf(core::Layer layer);
/// The most that a file may have in one of its cells.
int greatestValueOf(core::Layer layer);

/// A row of numbers with `separator` between them.
QByteArray rowText(const core::Heightmap& heights, int row, char separator);

} // namespace tsumiki
