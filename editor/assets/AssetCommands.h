#pragma once

#include "Document.h"
#include "Thumbnails.h"

#include <QWidget>

namespace tsumiki {

/// Imports with its questions, as one undo step or not at all. Returns the assets' names by their sources' paths.
QMap<QString, QString> importAssets(QWidget* parent, Document& document, Thumbnails& thumbnails,
                                    const QStringList& paths);

} // namespace tsumiki
