#pragma once

#include "editor/document/Document.h"
#include "project/model/Sprite.h"

#include <QImage>

namespace tsumiki {

/// What the pixel editor does to a sprite and its image together. Each edit is one undo step, or changes nothing.

/// A sprite with the PNG file of its sheet.
struct SheetFile {
    Sprite sprite;
    QByteArray png;
};

/// The pixel that stands for nothing on a sheet with this colour key.
QRgb backgroundOf(std::optional<Rgb> colourKey);
/// Of an ARGB32 sheet: upright and untrimmed, with the colour key made transparent.
QImage pictureOfFrame(const QImage& sheet, const SpriteFrame& frame, std::optional<Rgb> colourKey);
/// Between two ARGB32 images, exactly: a painter would round those that are partly transparent.
void copyPixels(const QImage& source, const QRect& area, QImage& target, QPoint corner);
/// The other sprites that show any of the pixels in `area` of that one's image.
QStringList spritesSharing(const Project& project, const QString& sprite, const QString& image, const QRect& area);

/// Whether a material or a tile layer has its frames for tiles.
bool isTileset(const Project& project, const QString& sprite);

/// Refuses to give an asset these bytes where that is what would take the game past a limit.
Result<> checkRoomForImage(const Project& project, const QString& asset, const QByteArray& bytes);

/// What the author has to agree to before an image's pixels change. Empty for an ordinary PNG.
QString warningBeforeDrawing(const Project& project, const QString& image);
/// Gives an image the pixels of `png`. One of another format is renamed, and one that was made from an animation file
/// no longer follows that.
Result<> replaceImage(Document& document, const QString& image, const QByteArray& png, const QString& undoText);

/// Adds a sprite of that free name, with an image of its own. `use` puts it to use in the same step.
Result<> addSheet(Document& document, const QString& name, const SheetFile& sheet, const QString& undoText,
                  const std::function<void(Settings& settings)>& use = {});
/// These do nothing where there is no such kind, or no such slot of `meta.looks`.
void giveSprite(Settings& settings, const QString& sprite, const QString& kind);
void offerSprite(Settings& settings, const QString& sprite, const QString& lookSlot);

/// Where a new frame shows: just after the first step that has the frame that it is copied from.
struct FrameRequest {
    int original = 0;
    int clip = 0;
    Direction direction = kDown;
};
/// With a copy of one frame as its last, in a free cell or on a longer sheet. `image` is that sheet.
Result<SheetFile> withFrameAdded(const Project& project, const QString& name, const QImage& image,
                                 const FrameRequest& request);
/// Makes `sheet` the sprite's, and its image's.
Result<> replaceSheet(Document& document, const QString& name, const SheetFile& sheet, const QString& undoText);

} // namespace tsumiki
