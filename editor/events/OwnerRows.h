#pragma once

#include "editor/widgets/NameTree.h"
#include "project/actions/EventOwner.h"

// The rows of the `OwnerList`, and what their paths stand for.

namespace tsumiki {

/// A thing with no events, and an item with no use, have a row only while they are `current`.
NameRows ownerRowsOf(const Project& project, const std::optional<EventOwner>& current, const NameRows& variables);
NameRows variableRowsOf(const QStringList& names);

QStringList pathOfOwner(const EventOwner& owner);
std::optional<EventOwner> ownerAtPath(const QStringList& path);
QStringList pathOfVariable(const QString& name);
/// Empty for a row that is none.
QString variableAtPath(const QStringList& path);

} // namespace tsumiki
