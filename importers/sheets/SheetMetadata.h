#pragma once

#include "project/model/Sprite.h"

namespace tsumiki {

/// The frames and clips of an Aseprite or TexturePacker JSON file, or of a Sparrow XML one, in the file's order.
/// `image` is the sheet's name as the file gives it. Without tags, frames such as `walk0` and `walk1` make a clip.
/// A tag whose frames are not there is left out, with a line in `notes`.
Result<Sprite> readAtlas(const QString& text, QStringList* notes = nullptr);

/// As Aseprite's array of frames with tags. A clip's directions are tagged `walk-left` and so on.
QByteArray writeAtlas(const Sprite& sprite, const QString& imageName, QSize sheet);

} // namespace tsumiki
