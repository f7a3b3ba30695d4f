#pragma once

#include "editor/finding/NamedPart.h"
#include "editor/widgets/NameTree.h"
#include "project/model/Project.h"

// The rows of the Project panel. A row's path is its group, then its folder if it is in one, and then its name.

namespace tsumiki {

/// Which sort the row is among. Nothing for the scripts and the settings.
std::optional<Named> groupAtPath(const QStringList& path);
/// The folder that it is, or is in. Empty for none.
QString folderAtPath(const QStringList& path);
bool isFolderPath(const QStringList& path);
/// Nothing for a heading, a folder, a script and the settings.
std::optional<NamedPart> partAtPath(const QStringList& path);

QStringList pathOfFolder(Named what, const QString& folder);
QStringList pathOfPart(const Settings& settings, const NamedPart& part);

/// Its folders come first.
NameRows rowsOfGroup(const Project& project, Named what);
NameRows rowsOfGameFiles(const Project& project);
/// Each of those under its heading, unless it is empty.
NameRows groupRowsOf(const std::map<Named, NameRows>& groups, const NameRows& gameFiles);

/// What a drag of these rows carries to a map or a slot of looks.
QMimeData* dragDataOfRows(const QList<QStringList>& paths);

} // namespace tsumiki
