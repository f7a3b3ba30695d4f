#pragma once

#include "editor/widgets/SettingsForm.h"

namespace tsumiki {

/// The rows of a form's `appearance` that only a model has: a clip for each role, and which parts show.
void addModelFields(SettingsForm& form);

} // namespace tsumiki
