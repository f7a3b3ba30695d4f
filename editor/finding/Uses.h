#pragma once

#include "editor/finding/FoundPlace.h"

// "Where is it used?", for the studio and for `tsumiki uses`.

namespace tsumiki {

/// All that has a name, but for things.
std::vector<NamedPart> namedPartsOf(const Project& project);

/// Each part that has this name. Failing that, those whose names differ only in letter case, width or kana type.
Result<std::vector<NamedPart>> meaningsOf(const Project& project, const QString& name);

/// Each line, field or thing once, by file.
FoundPlaces placesUsing(const Project& project, const NamedPart& part);

/// As in "The kind coin is used in 3 places."
QString summaryOfUses(const Project& project, const NamedPart& part, qsizetype count);

/// The id of the thing that it is, or whose events it is in. Empty for none.
QString thingIdAt(const Project& project, const FoundPlace& found);

} // namespace tsumiki
