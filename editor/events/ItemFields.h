#pragma once

#include "editor/widgets/FieldEditors.h"

// The editors of a line's keys that name items and quests. Each lists them as the Items tab has them.

namespace tsumiki {

/// A list to tick, with icons and prices.
FieldEditor shopEditor(SettingsForm& form, const QString& key);
/// With `mayBeAnyVariable`, it offers to go back to a variable that is no item.
FieldEditor itemEditor(SettingsForm& form, const QString& key, bool mayBeAnyVariable);
/// These two are for a `set` of a quest's variable.
FieldEditor questEditor(SettingsForm& form);
FieldEditor stepEditor(SettingsForm& form);

} // namespace tsumiki
