#pragma once

#include "editor/document/Document.h"
#include "project/schema/Field.h"

#include <QMenu>

namespace tsumiki {

/// Maps, kinds, sprites or assets that are chosen together.
struct ChosenNames {
    Named what = Named::Asset;
    QStringList names = {};
};

/// "Move to folder", for whatever `chosen` gives at the time.
QMenu* makeFolderMenu(QWidget* parent, Document& document, const std::function<ChosenNames()>& chosen);

/// Asks for a name that no folder of that sort has. Empty if the user cancels, or leaves `present` as it is.
QString askFolderName(QWidget* parent, const Project& project, Named what, const QString& present = {});

/// One undo step, unless they are all there already. An empty `folder` takes them out of any.
void moveToFolder(Document& document, const ChosenNames& chosen, const QString& folder);

} // namespace tsumiki
