#pragma once

#include "common/Json.h"
#include "core/events/Braces.h"
#include "project/expressions/Syntax.h"

namespace tsumiki {

/// Of a number, or of an expression's text. One that cannot be read gives 0 and a warning.
core::Expression compileExpression(const Json& json);
/// With no text, or with null, it always holds.
core::Expression compileCondition(const Json& json);
/// Adds those in `text` that can be read.
void compileBraces(const QString& text, core::BracedExpressions& expressions);

/// What `set` and the like write to: `self.NAME` and the like, or else a variable of just that name.
core::VariableName variableNamedBy(const QString& target);
/// The expression that reads it.
QString expressionOfTarget(const QString& target);

/// Of a number or a string, as a variable holds it.
core::Value valueFrom(const Json& json);
Json valueAsJson(const core::Value& value);

/// A `{…}` of a text, without its braces.
struct BracedPiece {
    qsizetype at = 0;
    QString text = {};
};

std::vector<BracedPiece> bracedIn(const QString& text);

} // namespace tsumiki
