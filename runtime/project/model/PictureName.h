#pragma once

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

} // namespace tsumiki
