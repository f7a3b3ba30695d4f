#pragma once

#include "project/storage/ZipStream.h"
#include "web/PageCatalog.h"

namespace tsumiki {

inline const QString kPageFile = "index.html";

inline bool alwaysGoOn(double /*done*/)
{
    return true;
}

/// One HTML file that plays `project` with no request of any kind. The same project gives the same bytes. It is empty
/// where it has been stopped.
QByteArray writeWebPage(const Project& project, const GoesOn& goesOn = alwaysGoOn);

/// `index.html`, the packs that it fetches as it needs them, and `ReadMe.txt`. None where it has been stopped.
PiecedFiles writeSite(const Project& project, const GoesOn& goesOn = alwaysGoOn);

/// The same for a folder on a player's disk, where a page can fetch nothing: `index.html`, and each pack as a script
/// beside it. None where it has been stopped.
PiecedFiles writePageForDisk(const Project& project, const GoesOn& goesOn = alwaysGoOn);

/// The title, the author, `howToPlay` and the credits, as every version of Notepad reads them.
QByteArray readMeOf(const Project& project, const QString& howToPlay);

} // namespace tsumiki
