#pragma once

#include "importers/levels/LevelReader.h"

// What Tiled's layers, objects and tiles have in common.

namespace tsumiki {

bool hasTiledImage(const Json& owner);
/// That which a tileset, a tile or an image layer of the file at `path` names or holds. Nothing where it is missing.
std::optional<int> tiledImageOf(const Json& owner, const QString& path, LevelReader& reader);

/// A value for each name.
Json tiledPropertiesOf(const Json& owner);

/// The cells that an object's shape covers once it is placed so. One that is thinner than a cell counts as a cell
/// thick.
std::vector<core::Cell> tiledWallsOf(const Json& object, const QTransform& placing, LevelReader& reader);

/// From an object's own place and turn to those of its layer.
QTransform tiledPlacingOf(const Json& object);
/// Before it is turned and put in its place.
QPainterPath tiledShapeOf(const Json& object);

} // namespace tsumiki
