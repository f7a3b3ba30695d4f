#pragma once

#include "editor/document/Document.h"

/// What can be done to a map's layers as wholes, and to the materials that paint them. Each is one undo step.
namespace tsumiki {

/// Over the others, with the tilesets of the one under it. The map has room for it.
core::Layer addTileLayer(Document& document, const QString& mapName);
/// A tile layer goes, and those over it move down. A floor is emptied, all three of its grids, and so is paint.
void removeLayer(Document& document, const MapLayer& grid);
void editTileLayer(Document& document, const MapLayer& grid, const std::function<void(TileLayer&)>& edit,
                   const QString& undoText, int gesture = 0);
/// The number of the sprite's first frame in a tile layer, to which it is added if need be.
Result<int> useTileset(Document& document, const MapLayer& grid, const QString& sprite);
/// The same, on a map that is not yet in the document.
Result<int> useTileset(const Project& project, Map& map, core::Layer layer, const QString& sprite);

/// Returns the number of the first.
Result<int> addMaterials(Document& document, const std::vector<Material>& materials);
/// Its cells go back to the level colours, and the later materials keep theirs.
void removeMaterial(Document& document, int number);

} // namespace tsumiki
