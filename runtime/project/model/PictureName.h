#pragma once

#include "project/schema/Field.h"

#include <QString>

#include <optional>

namespace tsumiki {

/// What names a picture: an image, a sprite, or one frame of a sprite, as in `people/3`. No name has a slash of its
/// own.
struct PictureName {
    QString name;
    /// From 0.
    std::optional<int> frame = {};

    static PictureName from(const QString& text);
    QString text() const;
};

/// Visits the image or the sprite in the name of a picture, and takes over any change to it.
void visitPictureName(Json& text, const std::function<void(Json& name, Named what)>& visit);

} // namespace tsumiki
