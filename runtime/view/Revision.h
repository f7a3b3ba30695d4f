#pragma once

#include "Project.h"

namespace tsumiki {

/// What a running match must do to become one of an edited project.
struct Revision {
    Revision(const Project& before, const Project& after);

    /// The visual, or something that it draws with, is different.
    bool needsStage = false;
    /// The match has to be played again from its start.
    bool needsRules = false;
    /// Changes of height, as a replay's `map`. With none, the maps are the same, or too different to say it this way.
    std::optional<Json> mapEdits = Json::array();
};

} // namespace tsumiki
