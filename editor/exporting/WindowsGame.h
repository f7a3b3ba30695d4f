#pragma once

#include "project/model/Project.h"
#include "project/storage/ZipStream.h"

namespace tsumiki {

/// What a Windows game's zip holds: `ReadMe.txt`, and the launcher with the game's name, icon and page in it. `page` is
/// `index.html` and any packs, as `writePageForDisk` gives them.
PiecedFiles windowsGameOf(const Project& project, const PiecedFiles& page);

} // namespace tsumiki
