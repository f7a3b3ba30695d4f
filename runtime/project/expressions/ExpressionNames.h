#pragma once

#include "project/schema/Field.h"

namespace tsumiki {

/// `name` is a string. Where it is changed, so is the expression that it stands in, and nothing else of that.
using InnerNameVisitor = std::function<void(Json& name, Named what)>;

/// Visits its variables, items and bonuses, and the ids of its things but for `self` and `player`. One that cannot be
/// read has none.
void visitNamesInExpression(Json& expression, const InnerNameVisitor& visit);
/// The same, for each `{…}` of a string. One that holds just a name among `unusual` is that variable.
void visitNamesInText(Json& text, const InnerNameVisitor& visit, const QStringList& unusual);

} // namespace tsumiki
