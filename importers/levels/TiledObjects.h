#pragma once

#include "importers/levels/TiledTilesets.h"

namespace tsumiki {

/// Adds the objects of a map's layers to the latest level, with the walls that their shapes may become.
class TiledObjects {
public:
    TiledObjects(QString path, TiledTilesets& tilesets, LevelReader& reader);

    /// `origin` is where the layer's own is in the level.
    void readLayer(const Json& layer, QPointF origin);

private:
    /// What an object's picture goes by: its tile, its flips, its width and height, its turn and its opacity.
    using FigureKey = std::tuple<const TiledTile*, int, double, double, double, double>;

    void read(const Json& object, const Json& inherited, TiledTilesets& tilesets, const Json& layer, QPointF origin);
    int figureOf(const FigureKey& key);

    QString m_path;
    TiledTilesets& m_tilesets;
    LevelReader& m_reader;
    /// By their templates' paths.
    std::map<QString, TiledTilesets> m_tilesetsOfTemplates;
    std::map<FigureKey, int> m_figures;
};

} // namespace tsumiki
