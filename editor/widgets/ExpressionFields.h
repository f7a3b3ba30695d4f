#pragma once

#include "editor/widgets/FieldEditors.h"
#include "editor/widgets/TermEditor.h"

// The editors of a form's keys that hold expressions. `field` and `row` outlast them.

namespace tsumiki {

FieldEditor conditionEditor(SettingsForm& form, const QString& key, const Row& row);
/// For a number that may be an expression instead.
FieldEditor valueEditor(SettingsForm& form, const QString& key, const Field& field, const Row& row,
                        const NumberStyle& style);
/// For the variable that an action writes to.
FieldEditor targetEditor(SettingsForm& form, const QString& key, const Field& field, const Row& row);

} // namespace tsumiki
