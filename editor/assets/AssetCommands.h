#pragma once

#include "Document.h"
#include "Import.h"
#include "Thumbnails.h"

#include <QWidget>

namespace tsumiki {

/// Imports with its questions, as one undo step or not at all. Returns what has come in. See `planImport` for `onto`.
std::vector<Arrival> importAssets(QWidget* parent, Document& document, Thumbnails& thumbnails, const QStringList& paths,
                                  const QString& onto);

} // namespace tsumiki
