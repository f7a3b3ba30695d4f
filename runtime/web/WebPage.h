#pragma once

#include "project/storage/ZipStream.h"
#include "web/PageCatalog.h"

namespace tsumiki {

inline bool alwaysGoOn(double /*done*/)
{
    return true;
}

/// One HTML file that plays `project` with no request of any kind. The same project gives the same bytes. It is empty
/// where it has been stopped.
QByteArray writeWebPage(const Project& project, const GoesOn& goesOn = alwaysGoOn);

/// `index.html`, the packs that it fetches as it needs them, and `ReadMe.txt`. None where it has been stopped.
PiecedFiles writeSite(const Project& project, const GoesOn& goesOn = alwaysGoOn);

} // namespace tsumiki
