#pragma once

#include "project/model/Project.h"
#include "project/model/Sprite.h"

#include <QImage>

namespace tsumiki {

/// A sprite with its pixels.
struct SpritePixels {
    Sprite sprite;
    /// ARGB32, with the colour key made transparent. Null where the sprite or its image is missing.
    QImage sheet;

    int frameCount() const { return sheet.isNull() ? 0 : static_cast<int>(sprite.frames.size()); }
    /// Upright and untrimmed. Null where there is no such frame.
    QImage frame(int number) const;
};

/// A project's sprites, each decoded when it is first asked for.
class Tilesets {
public:
    explicit Tilesets(const Project& project);

    const SpritePixels& operator[](const QString& name);

private:
    /// Only its files.
    Project m_project;
    std::map<QString, SpritePixels> m_decoded;
};

/// A face, an icon or the like, by its `PictureName`. A whole sprite stands facing down. Null where there is none.
QImage pictureNamed(const Project& project, const QString& name);

/// The names of the sprites, those with the most frames first, since they are the likeliest to be tilesets.
QStringList tilesetsIn(const Project& project);

/// That of the clip which a tile layer plays in place of that frame of a tileset, where it has one.
QString tileClipName(int frame);

/// `picture` as a cell of a tile layer flips it.
QImage flippedAs(int cell, const QImage& picture);

} // namespace tsumiki
