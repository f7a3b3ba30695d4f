#pragma once

#include "project/model/Settings.h"

// Giving an item is adding to its variable, and moving a quest on is setting one. These say so in the author's words.

namespace tsumiki {

/// Its name in the studio's language, or else its variable.
QString labelOfItem(const Settings& settings, const QString& item);
QString labelOfQuest(const Settings& settings, const QString& quest);

/// The item that an `add` gives or takes. Empty for any other action.
QString itemChangedBy(const Settings& settings, const Json& action);
/// The quest that a `set` puts at a step that is a plain number. Empty for any other action.
QString questMovedBy(const Settings& settings, const Json& action);

QString sentenceOfAction(const Settings& settings, const Json& action);

} // namespace tsumiki
