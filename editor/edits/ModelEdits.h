#pragma once

#include "editor/document/Document.h"

namespace tsumiki {

/// The clips of a model that have no role, and that no kind, event or script names.
QStringList unusedClipsOf(const Project& project, const QString& model);
Result<> dropClips(Document& document, const QString& model, const QStringList& clips);

/// Adds a slot of looks that has the model in each of these images.
void addSkinLooks(Project& project, const QString& model, const QStringList& images);
/// The model, or the slot of looks that has it in several skins.
Appearance appearanceOfModel(const Project& project, const QString& model);

} // namespace tsumiki
