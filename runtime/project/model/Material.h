#pragma once

#include "core/terrain/Land.h"
#include "project/schema/Record.h"

namespace tsumiki {

/// A picture from a tileset, which is any sprite.
struct Tile {
    /// How the cells to the right of its frame and below it make up the edges and corners of an area.
    enum class Autotile { None, Maker2000, Maker2000Water, MakerXp, MakerVx, Wolf };

    QString sprite = {};
    int frame = 0;
    /// In place of `frame`: a set to vary among or, with `milliseconds` for each, an animation.
    std::vector<int> frames = {};
    int milliseconds = 0;
    Autotile autotile = Autotile::None;
    Source source = {};

    std::vector<int> allFrames() const { return frames.empty() ? std::vector{frame} : frames; }
};

/// One of `project.json`'s `materials`.
struct Material {
    /// A picture of our own, in the material's colour.
    enum class Pattern {
        None,
        Grass,
        Earth,
        Path,
        Stone,
        Brick,
        Wood,
        Sand,
        Snow,
        Water,
        Lava,
        Ice,
        Plaster,
        Shingles,
        Thatch,
        Window
    };

    QString name = {};
    std::optional<QString> color = {};
    Pattern pattern = Pattern::None;
    std::optional<Tile> top = {};
    std::optional<Tile> side = {};
    bool slope = false;
    /// A slope's.
    bool roof = false;
    bool liquid = false;
    /// A liquid's.
    double opacity = 0.75;
    bool hole = false;
    int grip = core::kFullGrip;
    Json events = {};
    Source source = {};

    core::Substance substance() const
    {
        return {slope, liquid, hole, std::clamp(grip, 1, core::kFullGrip), slope && roof};
    }
};

/// The sprite that a tile layer's numbers are the frames of, from `first` on.
struct Tileset {
    QString sprite = {};
    int first = 1;
    Source source = {};
};

/// One of a map's `tiles`, but for its cells.
struct TileLayer {
    QString name = {};
    std::vector<Tileset> tilesets = {};
    /// Whether it lies over characters under the top camera.
    bool above = false;
    Source source = {};

    /// The one that a tile's number is in, or null.
    const Tileset* tilesetOf(int tile) const;
    bool operator==(const TileLayer& other) const;
};

TSUMIKI_DECLARE_RECORD(Tile);
TSUMIKI_DECLARE_RECORD(Material);
TSUMIKI_DECLARE_RECORD(Tileset);
TSUMIKI_DECLARE_RECORD(TileLayer);

} // namespace tsumiki
