#pragma once

#include "project/model/References.h"

// Faces, icons and the other pictures that lie over a game. A name that is none of the project's may be one of our own
// icons, from `resources/item-icons`, which are in every program and so cost a project no file.

namespace tsumiki {

/// In order.
const QStringList& builtInPictureNames();
/// Whether the name means one of ours in this project. Its own sprite of that name comes first.
bool isBuiltInPicture(const Project& project, const QString& name);
QString pathOfBuiltInPicture(const QString& name);

/// Each place in the settings and in events that names a picture, with the whole `PictureName`.
std::vector<Reference> picturesIn(const Project& project);

} // namespace tsumiki
