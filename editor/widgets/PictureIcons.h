#pragma once

#include "graphics/scenery/Tilesets.h"

#include <QIcon>

namespace tsumiki {

/// To be shown at `side`. It is twice as large, for a dense screen. Null for a null picture.
QIcon squareIconOf(const QImage& picture, int side);

/// A project's pictures and our own as square icons, each decoded when it is first asked for.
class PictureIcons {
public:
    /// `side` is that at which they are shown.
    PictureIcons(const Project& project, int side);

    /// By its `PictureName`. A null one where there is none.
    QIcon operator[](const QString& name);

private:
    /// Only its files.
    Project m_project;
    Tilesets m_sprites;
    int m_side;
    QHash<QString, QIcon> m_made;
};

} // namespace tsumiki
