#pragma once

#include "project/storage/Files.h"

/// Small levels that use all that our readers know, each with the files that it names.
namespace tsumiki {

/// How Tiled writes a layer's cells. The last four are in base64.
enum class TiledCells { Elements, Csv, Plain, Zlib, Gzip, Zstd };

/// `level.tmx`, with a `.tsx` tileset and a `.tx` template. An infinite one has its cells in chunks.
FileSet tiledXmlLevel(TiledCells cells, bool isInfinite = false);
/// `level.tmj`, with a `.tsj` tileset and a `.tj` template.
FileSet tiledJsonLevel(TiledCells cells, bool isInfinite = false);
/// `level.world`, with two maps that meet.
FileSet tiledWorld();
/// `level.ldtk`, with one level in it and another in a file of its own.
FileSet ldtkLevels();

} // namespace tsumiki
