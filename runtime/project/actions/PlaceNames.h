#pragma once

#include "project/model/References.h"

namespace tsumiki {

/// A place outside events, in the author's words.
struct PlaceName {
    /// As in "The kind hero" or "The map cave".
    QString holder = {};
    /// What the name is there, as in "Model" or "Music". It may be empty.
    QString label = {};
};

/// `place` begins with one of `names`, which may have dots too.
QString leadingNameIn(const QString& place, const QStringList& names);

/// `reference` has no owner.
PlaceName placeNameOf(const Project& project, const Reference& reference);

/// As in "The kind hero". An item's and a quest's variable go by those.
QString titleOf(const Project& project, Named what, const QString& name);

} // namespace tsumiki
