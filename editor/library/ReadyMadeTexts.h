#pragma once

#include "project/model/Project.h"

// Templates, recipes and ready-made items are written in English and in Japanese.

namespace tsumiki {

/// In those of a game's `languages` that it has. With none of them, it is plain, in the studio's.
Wording wordingFor(const QStringList& languages, const Wording& readyMade);
Wording wordingFor(const Project& project, const Wording& readyMade);

/// Lists it. Where it is English or Japanese, the ready-made texts that are still as they came get their translations.
void addLanguage(Project& project, const QString& code);

} // namespace tsumiki
