#pragma once

#include "editor/edits/Region.h"
#include "project/schema/Field.h"

/// The stamps that a project keeps. Each edit is one undo step.
namespace tsumiki {

/// In order.
QStringList stampNamesOf(const Project& project);
/// The project has it. The message of a failure names its file.
Result<Region> stampNamed(const Project& project, const QString& name);

/// Refuses one that another stamp than `except` has.
Result<> checkStampName(const Project& project, const QString& name, const QString& except = {});
/// What a stamp's file holds. The project's sprites and assets are only named in it.
QByteArray writeStamp(Region region);
Result<> addStamp(Document& document, const QString& name, const QByteArray& file);
void renameStamp(Document& document, const QString& from, const QString& to);
void removeStamp(Document& document, const QString& name);

/// Has the stamps follow what `renameEverywhere` does.
void renameInStamps(Project& project, Named what, const QString& from, const QString& to);

} // namespace tsumiki
