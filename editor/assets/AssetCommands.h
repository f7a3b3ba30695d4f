#pragma once

#include "editor/assets/Thumbnails.h"
#include "editor/document/Document.h"
#include "editor/importing/Import.h"

#include <QWidget>

namespace tsumiki {

/// Imports with its questions, as one undo step or not at all. Returns what has come in. See `planImport` for `onto`.
std::vector<ImportedFile> importAssets(QWidget* parent, Document& document, Thumbnails& thumbnails,
                                       const QStringList& paths, const QString& onto);

} // namespace tsumiki
