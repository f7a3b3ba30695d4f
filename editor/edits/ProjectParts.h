#pragma once

#include "project/model/Project.h"
#include "project/schema/Field.h"

/// Kinds, looks, items, quests, named events, sprites and assets, each as a value that can go to another project.
namespace tsumiki {

/// An item or a quest is the `Variable` that it is listed under.
using PartName = std::pair<Named, QString>;
using PartRenames = std::map<PartName, QString>;
/// It is given a string, which it may change.
using PartNameVisitor = std::function<void(Json& name, Named what)>;

void visitPartsInEvents(Json& events, const PartNameVisitor& visit);
/// In a record's fields, its expressions and its events.
void visitPartsInRecord(const Fields& fields, Json& record, const PartNameVisitor& visit);
/// It refers to `renames`.
PartNameVisitor renamingBy(const PartRenames& renames);
/// Whatever the order of their keys.
bool isSameJson(const Json& one, const Json& other);

/// Copies the `wanted` parts of `source`, and all that they name. One that `project` has the same, or has at all if it
/// `trustsNames`, is used as it is. One whose name is taken gets a number. Returns the names that changed.
PartRenames copyParts(Project& project, const Project& source, const std::set<PartName>& wanted, bool trustsNames);

} // namespace tsumiki
