#pragma once

#include "common/Json.h"
#include "common/Result.h"
#include "core/terrain/Layers.h"
#include "core/terrain/Sides.h"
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

    /// How far the cells move, counted from the map's corner.
    core::Cell shiftBetween(const core::CellRect& before, const core::CellRect& after) const;
};

/// The map that one of a map's edges leads on to.
struct Neighbour {
    QString map = {};
    /// Column or row n here meets n - `offset` there.
    int offset = 0;

    bool operator==(const Neighbour&) const = default;
};
using Neighbours = std::map<core::Side, Neighbour>;

/// As a map's file has it, such as `north`.
const char* keyOfSide(core::Side side);

/// In cells, each way from the middle of the world view.
inline constexpr int kFarthestWorldPlace = 10'000'000;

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

    /// All that it takes to lay joined maps out.
    struct Edges {
        core::CellRect cells = {};
        Neighbours neighbours = {};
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
    Neighbours neighbours() const;
    /// A map that is read on demand is read only once for this, and is not kept.
    Edges edges() const;
    /// Where the world view has its first cell, once the author has put it anywhere. No match goes by it.
    std::optional<core::Cell> worldPlace() const;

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
    /// Only its own. `Joins.h` keeps both sides in step.
    void setNeighbours(const Neighbours& neighbours);
    void setWorldPlace(std::optional<core::Cell> place);
    MapColours& editColours() { return editParts().colours; }
    Things& editThings() { return editContents().things; }

    /// New cells are ground. Things stay on their cells, or move to the nearest one that is left. The cells keep
    /// their places in the world, and beside its neighbours.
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
