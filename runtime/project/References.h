#pragma once

#include "Field.h"
#include "Project.h"

namespace tsumiki {

/// A place in a project that names something.
struct Reference {
    Named what = Named::Asset;
    QString name;
    QString file;
    /// As in `meta.sounds.coin`, or a line number.
    QString place;

    QString text() const { return file.endsWith(".js") ? fill("%1:%2", file, place) : fill("%1 (%2)", file, place); }
};

/// Those in `project.json`, in sprites and in tile layers, whether or not what they name exists.
std::vector<Reference> referencesIn(const Project& project);
/// Empty for what is no file of its own.
QString pathOfNamed(Named what, const QString& name);
bool exists(const Project& project, Named what, const QString& name);

/// Those above, the maps that have things of a kind, and the lines of scripts that may mean it.
std::vector<Reference> usesOf(const Project& project, Named what, const QString& name);

/// Renames it and every use of it. `usesOf` the old name then gives the lines of scripts that were left.
void renameEverywhere(Project& project, Named what, const QString& from, const QString& to);
/// A kind's things go with it, and so does a start on a map that is gone.
void removeNamed(Project& project, Named what, const QString& name);

} // namespace tsumiki
