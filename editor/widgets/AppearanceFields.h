#pragma once

#include "editor/widgets/SettingsForm.h"

namespace tsumiki {

/// Adds the fields of the form's `appearance`.
/// An option of a slot cannot itself wear one.
void addAppearanceFields(SettingsForm& form, bool mayWearSlot = true);

} // namespace tsumiki
