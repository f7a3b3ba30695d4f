#pragma once

#include "SettingsForm.h"

namespace tsumiki {

/// Adds the fields of the form's `appearance`.
void addAppearanceFields(SettingsForm& form);

} // namespace tsumiki
