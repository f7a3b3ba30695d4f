#pragma once

#include "Project.h"

namespace tsumiki {

/// A place in a project that names an asset.
struct Reference {
    QString asset;
    QString file;
    /// As in `meta.sounds.coin`, or a line number.
    QString place;

    QString text() const { return file == kSettingsFile ? fill("%1 (%2)", file, place) : fill("%1:%2", file, place); }
};

/// Those in `project.json`, whether or not the asset exists.
std::vector<Reference> referencesInSettings(const Json& settings);

/// Those in `project.json`, and each string in a script that is exactly `asset`.
std::vector<Reference> usesOf(const Project& project, const QString& asset);

/// Renames the file, and every use of it.
void renameAsset(Project& project, const QString& from, const QString& to);

} // namespace tsumiki
