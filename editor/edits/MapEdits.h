#pragma once

#include "editor/document/Document.h"
#include "importers/heights/Elevations.h"

/// What can be done to a map, from a menu or from the command line. Each is one undo step.
namespace tsumiki {

void fillCells(Document& document, const MapLayer& grid, const core::CellRect& area, int value, int gesture = 0);
/// Each cell stops at 0, and at the greatest number that its layer can have.
void raiseCells(Document& document, const MapLayer& grid, const core::CellRect& area, int blocks);

/// Pastes numbers at the selection's first cell, and returns the cells that they went to.
/// One value fills the selection. The map grows to hold what does not fit, and takes the size of heights that are
/// pasted over all of it. A map that does not exist is made.
Result<core::CellRect> pasteCells(Document& document, const MapLayer& grid, const core::CellRect& selection,
                                  core::Grid patch);

enum class Turn { Clockwise, FlipAcross, FlipDown };

QString undoTextOf(Turn turn);
/// The cells of that layer. Tiles turn with their cells.
core::Grid turned(const core::Grid& old, core::Layer layer, Turn turn);
/// From 0 up to 360. `Turn::Clockwise` is by `degrees`.
double turnedFacing(double facing, Turn turn, int degrees);
/// A rectangle of that `size` about the middle of `area`, moved to lie inside `bounds` where it fits.
core::CellRect centredOn(const core::CellRect& area, const core::CellRect& size, const core::CellRect& bounds);

/// Turns or flips the cells of `area` about its middle, and returns where they are now. What they leave is 0.
core::CellRect turnCells(Document& document, const MapLayer& grid, const core::CellRect& area, Turn turn);

/// Reads a file of heights. The message of a failure names the file.
Result<Elevations> readHeightFile(const QString& path);
/// Gives a map these heights and their size, keeping its colours and things. A map that does not exist is made.
void replaceHeights(Document& document, const QString& mapName, const core::Heightmap& heights,
                    const QString& undoText);
/// That for the heights. Any other layer has to be the map's size, and to name only what the project has.
Result<> replaceLayer(Document& document, const MapLayer& grid, const core::Grid& cells, const QString& undoText);

} // namespace tsumiki
