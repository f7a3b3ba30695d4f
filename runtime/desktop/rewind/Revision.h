#pragma once

#include "project/storage/Replay.h"

namespace tsumiki {

/// What a running match must do to become one of an edited project.
struct Revision {
    Revision(const Project& before, const Project& after);

    /// The match has to be played again from its start.
    bool needsRules = false;
    /// Changes to cells. Nothing where the maps are too different to say it this way.
    std::optional<std::vector<MapEdit>> mapEdits;
};

} // namespace tsumiki
