#pragma once

#include "project/model/Budget.h"
#include "project/storage/Files.h"

#include <vector>

namespace tsumiki {

struct Template {
    /// Its folder in `resources/templates`.
    QString name;
    QString title;
    QString description;
};

/// What `tsumiki new` makes unless it is told.
inline const QString kDefaultTemplate = "blocks";

/// In the order of the welcome page.
std::vector<Template> templates();

/// Makes a new project in `folder`, titled after that folder. With no `languages`, it has the studio's.
Result<> createFromTemplate(const QString& folder, const QString& name, Budget budget = Budget::Small,
                            const QStringList& languages = {});

/// An empty file, for a double click to open the project by. Any other name with this ending does too.
inline const QString kOpeningFile = "open.tsumiki-project";

/// What a new folder gets beside the game: that file, and those by which other editors complete its scripts.
FileSet filesBesideGame();

/// What a new `game.js` or `visual.js` holds, or any other file of `resources/starters`.
QByteArray starterScript(const QString& path);

} // namespace tsumiki
