#pragma once

#include "importers/levels/LevelReader.h"

namespace tsumiki {

/// A tile of Tiled's, with what its tileset says of it.
struct TiledTile {
    /// Nothing where its image is missing.
    std::optional<ImagePart> part = {};
    int animation = PlacedTile::kStill;
    /// In its own pixels, as its `offset` and its `shapes` are.
    QSize size = {};
    QPoint offset = {};
    /// Whether a layer stretches it to a cell, and whether it is ever stretched out of its proportions.
    bool fillsCell = false;
    bool keepsProportions = false;
    /// The point of it that an object's place is, from 0 to 1 across and down.
    QPointF anchor = {0, 1};
    QString className = {};
    Json properties = Json::object();
    /// Its collision shapes, as Tiled's objects.
    Json shapes = Json::array();

    /// From its own pixels to where it is drawn for `box`. `flips` are as in a cell of a tile layer.
    QTransform placing(const QRectF& box, int flips) const;
    /// The cells that its shapes cover when it is placed so.
    std::vector<core::Cell> wallsAt(const QTransform& placing, LevelReader& reader) const;
};

/// The tilesets of a map or of a template. One is read when a tile of it is first used.
class TiledTilesets {
public:
    TiledTilesets(const Json& owner, QString path, LevelReader& reader);

    /// `cell` may have flips.
    const TiledTile& tileOf(quint32 cell, const QColor& tint);
    static int flipsOf(quint32 cell);

private:
    struct Set {
        Json json;
        /// Empty until it has been read.
        QString path = {};
        bool isMissing = false;
        /// Those of its tiles that have anything of their own, by their ids.
        std::map<int, Json> entries = {};
    };

    void load(Set& set);
    TiledTile readTile(quint32 number, const QColor& tint);
    /// Nothing where its image is missing. It throws for a tile that the tileset does not have.
    std::optional<ImagePart> partOf(const Set& set, int id, quint32 number, const QColor& tint);

    QString m_path;
    LevelReader& m_reader;
    /// By their first tiles' numbers.
    std::map<quint32, Set> m_sets;
    std::map<std::pair<quint32, QRgb>, TiledTile> m_tiles;
};

} // namespace tsumiki
