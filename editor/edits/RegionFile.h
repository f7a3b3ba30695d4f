#pragma once

#include "editor/edits/Region.h"

/// A region as a stamp's file, and on the clipboard. It is a map's file with one more member, `stamp`:
/// `{"map": NAME, "ground": 0, "needs": {as project.json}, "files": {PATH: base64}}`, all of them optional.
namespace tsumiki {

Result<Region> readRegion(const QByteArray& bytes);
QByteArray writeRegion(const Region& region);

} // namespace tsumiki
