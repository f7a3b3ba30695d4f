#pragma once

#include "editor/widgets/FieldEditors.h"

namespace tsumiki {

/// A line for each of the game's languages, of which any may stay empty. A list is typed with commas.
FieldEditor wordingEditor(SettingsForm& form, const QString& key, const Field& field, const Row& row);

/// What has been typed with commas between.
QStringList splitAtCommas(const QString& text);

} // namespace tsumiki
