#pragma once

#include "Project.h"

namespace tsumiki {

/// A game's `g.saved` on this computer, or `{}`. Games are told apart by their titles.
Json loadSavedData(const Project& project);
Result<> storeSavedData(const Project& project, const QByteArray& json);

} // namespace tsumiki
