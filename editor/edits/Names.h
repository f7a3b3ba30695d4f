#pragma once

#include "project/model/Project.h"
#include "project/schema/Field.h"

namespace tsumiki {

/// The names of the project's assets of one type.
QStringList assetsOfType(const Project& project, AssetType type);
/// All that a field which names something could name. A thing's are those on every map.
QStringList namesOf(const Project& project, const Field& field);
/// Whatever their type, for assets.
QStringList allNamesOf(const Project& project, Named what);
/// `wanted`, with a number after it if it is taken. It gets no hyphen, which an expression would have to quote.
QString freeVariable(const QStringList& taken, const QString& wanted);
/// In order, each once. With no `map`, those on every map.
QStringList thingIdsOn(const Project& project, const QString& map);

} // namespace tsumiki
