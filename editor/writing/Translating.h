#pragma once

#include "editor/writing/TranslationFile.h"
#include "project/model/Project.h"
#include "project/texts/GameTexts.h"

// What `tsumiki text` and the Texts tab's two buttons do.

namespace tsumiki {

/// A row for each text, in the order of play. A speaker's name has one, however often they speak.
TranslationFile translationFileOf(const Project& project, const QString& language);

struct ImportedTexts {
    QString language = {};
    /// Those that differ from the project's.
    std::vector<GameText> changed = {};
    /// The rows whose translations the game has now, whether or not it had them before.
    int taken = 0;
    /// Each names a row that needs a look.
    QStringList notes = {};

    /// Puts them in the project that they were made for, and adds their language to it.
    void applyTo(Project& project) const;
    QString summary() const;
};

/// An empty cell leaves its text as it is. It fails where no row is of this game.
Result<ImportedTexts> importTexts(const Project& project, const TranslationFile& file);

} // namespace tsumiki
