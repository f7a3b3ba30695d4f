#pragma once

#include "Project.h"

namespace tsumiki {

/// A game's `g.saved` on this computer, or `{}`. Games are told apart by their titles.
/// Another `folder` keeps other data of the game's apart from it.
Json loadSavedData(const Project& project, const char* folder = "saved");
Result<> storeSavedData(const Project& project, const QByteArray& json, const char* folder = "saved");

} // namespace tsumiki
