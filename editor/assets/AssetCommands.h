#pragma once

#include "Document.h"
#include "Thumbnails.h"

#include <QWidget>

namespace tsumiki {

/// Importing, renaming and deleting, with their questions. Each is one undo step, or changes nothing.
/// They return the name of the asset to show afterwards, if there is one.
QString importAssets(QWidget* parent, Document& document, Thumbnails& thumbnails, const QStringList& paths);
QString askAndRenameAsset(QWidget* parent, Document& document, const QString& name);
void askAndDeleteAsset(QWidget* parent, Document& document, const QString& name);

} // namespace tsumiki
