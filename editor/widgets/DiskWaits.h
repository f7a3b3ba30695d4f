#pragma once

#include "editor/document/Document.h"

#include <QWidget>

/// For commands that cannot go on while the document is busy with its folder. Each shows progress and Cancel if that
/// takes long. Cancel gives up the command, and never a save.
namespace tsumiki {

/// False if the user cancels.
bool waitForSave(Document& document, QWidget* parent);

/// Takes in what is on disk now. False if the user cancels, or if it fails, which is shown under `failureTitle`.
bool reloadNow(Document& document, QWidget* parent, const QString& failureTitle);

} // namespace tsumiki
