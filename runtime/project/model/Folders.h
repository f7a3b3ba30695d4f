#pragma once

#include "project/schema/Field.h"

// The folders that the studio lists maps, kinds, sprites and assets in. Each of the four has its own, and they are no
// part of any name, so no game goes by them.

namespace tsumiki {

bool hasFolders(Named what);

/// The folder of each name that is in one.
QHash<QString, QString> foldersByName(const Settings& settings, Named what);
/// In order, with those that are empty. `names` are all that there are of that sort.
QStringList foldersOf(const Settings& settings, Named what, const QStringList& names);

void addFolder(Settings& settings, Named what, const QString& folder);
/// An empty `folder` takes them out of any. One that they leave stays.
void moveToFolder(Settings& settings, Named what, const QStringList& names, const QString& folder);
void renameFolder(Settings& settings, Named what, const QString& from, const QString& to);
/// What was in it is then in none.
void removeFolder(Settings& settings, Named what, const QString& folder);

/// Call for every renaming, and with an empty `to` for every removal.
void renameInFolders(Settings& settings, Named what, const QString& from, const QString& to);

} // namespace tsumiki
