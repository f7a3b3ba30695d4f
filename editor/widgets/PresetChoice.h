#pragma once

#include "editor/widgets/SettingsForm.h"

// Rows that set several others of their form at once, and show which preset those come to.

namespace tsumiki {

/// For a form of a kind.
void addFeelPresets(SettingsForm& form);
/// `within` is the key of the record that has `sky` and `light`.
void addWeatherPresets(SettingsForm& form, const QString& within);

} // namespace tsumiki
