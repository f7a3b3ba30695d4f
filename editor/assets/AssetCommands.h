#pragma once

#include "editor/assets/Thumbnails.h"
#include "editor/importing/AssetMonitor.h"
#include "editor/importing/Import.h"

#include <QWidget>

namespace tsumiki {

/// Imports with its questions, as one undo step or not at all. Returns what has come in. See `planImport` for `onto`.
std::vector<ImportedFile> importAssets(QWidget* parent, AssetMonitor& monitor, Thumbnails& thumbnails,
                                       const QStringList& paths, const QString& onto);

/// One undo step, or nothing. It asks first where the game uses any of them, or where sprites would go with them.
void askAndRemoveAssets(QWidget* parent, Document& document, const QStringList& names);

} // namespace tsumiki
