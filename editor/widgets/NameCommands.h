#pragma once

#include "editor/document/Document.h"
#include "project/model/References.h"

class QWidget;

namespace tsumiki {

/// Asks until `check` passes the name. Empty if the user cancels, or leaves `present` as it is. What is `offered`
/// can be picked in place of typing.
QString askName(QWidget* parent, const QString& title, const QString& present,
                const std::function<Result<>(const QString&)>& check, const QStringList& offered = {});
/// One of `names`, from a list with a filter. Empty if the user cancels.
QString askChoice(QWidget* parent, const QString& title, const QString& label, const QStringList& names,
                  const QString& likeliest);
/// For a name that nothing of its sort has yet, `except` that one. Files' names must differ in more than letter case.
Result<> checkFreeName(const Document& document, Named what, const QString& name, const QString& except = {});

/// Each is one undo step, or changes nothing. This returns the new name, if there is one.
QString askAndRename(QWidget* parent, Document& document, Named what, const QString& name);
/// Whether the user wants `name` deleted in spite of its `uses`. With none, it does not ask.
bool mayRemove(QWidget* parent, const Project& project, const QString& name, const std::vector<Reference>& uses);
/// It warns where the name is used.
void askAndRemove(QWidget* parent, Document& document, Named what, const QString& name);

} // namespace tsumiki
