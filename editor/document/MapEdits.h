#pragma once

#include "Document.h"
#include "Elevations.h"

/// What can be done to a map, from a menu or from the command line. Each is one undo step.
namespace tsumiki {

void fillCells(Document& document, const QString& mapName, const core::CellRect& area, int height, int gesture = 0);
/// Each cell stops at the ground and at the greatest height.
void raiseCells(Document& document, const QString& mapName, const core::CellRect& area, int blocks);

/// Pastes heights at the selection's first cell, and returns the cells that they went to.
/// One value fills the selection. The map grows to hold what does not fit, and takes the size of what is pasted over
/// all of it. A map that does not exist is made.
Result<core::CellRect> pasteHeights(Document& document, const QString& mapName, const core::CellRect& selection,
                                    core::Heightmap patch);

enum class Turn { Clockwise, FlipAcross, FlipDown };

/// Turns or flips the cells of `area` about its middle, and returns where they are now. What they leave is ground.
core::CellRect turnCells(Document& document, const QString& mapName, const core::CellRect& area, Turn turn);

/// Reads a file of heights. The message of a failure names the file.
Result<Elevations> readHeightFile(const QString& path);
/// Gives a map these heights and their size, keeping its colours and things. A map that does not exist is made.
void replaceHeights(Document& document, const QString& mapName, const core::Heightmap& heights,
                    const QString& undoText);

} // namespace tsumiki
