#pragma once

#include "editor/importing/Import.h"

namespace tsumiki {

/// Whether it is a model that only holds clips.
bool holdsOnlyClips(const ImportedFile& imported);

/// Joins files of clips to their characters, and gives a humanoid with none our own. The characters are among
/// `importedFiles`, or else among the project's `assets`, where `onto` comes first.
void joinImportedClips(std::vector<ImportedFile>& importedFiles, const FileSet& assets, const QString& onto);

/// Puts the `images` that came with them on the models that want a texture.
void textureImported(std::vector<ImportedFile>& importedFiles, const QStringList& images);

} // namespace tsumiki
