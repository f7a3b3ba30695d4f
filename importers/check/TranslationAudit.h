#pragma once

#include "importers/check/Inspection.h"

namespace tsumiki {

/// A warning for each text that lacks one of the game's languages, whose code is its `actual`. A speaker, a CPU and the
/// game itself may have one name in all.
Problems missingTranslations(const Project& project);

} // namespace tsumiki
