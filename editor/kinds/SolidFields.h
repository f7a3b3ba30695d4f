#pragma once

#include "editor/widgets/SettingsForm.h"

namespace tsumiki {

/// The rows for a kind's `solid` and `box`. The form's root is the kind.
void addSolidFields(SettingsForm& form);

} // namespace tsumiki
