#pragma once

#include "SettingsForm.h"

namespace tsumiki {

/// The rows for a kind's `solid` and `box`. The form's root is the kind.
void addSolidFields(SettingsForm& form);

} // namespace tsumiki
