#pragma once

#include "editor/document/Document.h"
#include "importers/sheets/Sheet.h"

namespace tsumiki {

/// What can be done with sprites, from a panel or from the command line.

/// The key under which a sprite keeps the name of the animation that it was made from.
inline constexpr auto kSpriteSourceKey = "source";

/// By the atlas file, or else by its pixels. The message of a failure in the atlas names it.
Result<Sprite> sliceWithAtlas(const QImage& image, const QString& atlasPath, QStringList* notes = nullptr);

/// Files that were dropped together, with each atlas replaced by its image.
struct SheetFiles {
    explicit SheetFiles(const QStringList& paths);

    /// The atlas that came with an image, or that lies beside it under the same name. Empty if there is none.
    QString atlasOf(const QString& imagePath) const;

    QStringList files;
    QHash<QString, QString> atlasByImage;
};

/// The name of the sprite that shows this asset, or a free one after the asset's.
QString spriteNameFor(const Document& document, const QString& image);

/// One after the asset's that no sprite has.
QString freeSpriteName(const Document& document, const QString& image);
/// Where a new slicing of a sheet goes. It replaces the sheet's sprite where no work is lost by that: an atlas's clips
/// join those that are there, and clips that were edited keep their sprite.
std::pair<QString, Sprite> placeSlicing(const Document& document, Sprite sliced, bool isByAtlas);

/// Those that no sprite, kind or setting uses yet.
QStringList unusedImagesOf(const Project& project);

void putSprite(Document& document, const QString& name, const Sprite& sprite, const QString& undoText, int gesture = 0);

/// A PNG file for each frame, upright and untrimmed, in a folder that is made if need be.
Result<> exportFrames(const Sheet& sheet, const Sprite& sprite, const QString& name, const QString& folder);
/// An Aseprite-style atlas at `path`, and the sheet beside it as PNG, with its colour key made transparent.
Result<> exportAtlas(const Sheet& sheet, const Sprite& sprite, const QString& path);

} // namespace tsumiki
