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

/// `reference` has no owner.
PlaceName placeNameOf(const Project& project, const Reference& reference);

/// As in "The kind hero". An item's and a quest's variable go by those.
QString titleOf(const Project& project, Named what, const QString& name);

} // namespace tsumiki
