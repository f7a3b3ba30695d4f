#pragma once

#include "editor/edits/SheetEdits.h"

namespace tsumiki {

/// Sheets to begin drawing from.

/// Empty frames of that size, with `idle` and `walk` in four directions. Right is the mirror of left.
SheetFile blankCharacter(QSize frame);
/// The names of the library's sprites that walk in four directions or more.
QStringList figureNames();
SheetFile sheetOfFigure(const QString& name);

/// Adds a tileset of a few empty tiles, and returns its name.
Result<QString> addBlankTileset(Document& document);
/// The tile on that face of a material, counted from 0. One that has none is given one that looks as the face did.
Result<Tile> drawableTileOf(Document& document, int material, std::optional<Tile> Material::*face);

/// That of the thing that the first player plays. Empty where there is none.
QString playerKindOf(const Project& project);

} // namespace tsumiki
