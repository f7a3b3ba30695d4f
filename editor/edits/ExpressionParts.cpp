#include "editor/edits/ExpressionParts.h"

#include "core/base/Units.h"
#include "project/expressions/ExpressionCompiler.h"

#include <map>

namespace tsumiki {
namespace {

using Operation = SyntaxNode::Op;
using OperationSigns = std::map<Operation, QString>;

const OperationSigns kArithmeticSigns{{Operation::Add, "+"},
                                      {Operation::Subtract, "-"},
                                      {Operation::Multiply, "*"},
                                      {Operation::Divide, "/"},
                                      {Operation::Remainder, "%"}};
const OperationSigns kComparisonSigns{{Operation::Equal, "=="}, {Operation::Unequal, "!="},
                                      {Operation::Less, "<"},   {Operation::AtMost, "<="},
                                      {Operation::More, ">"},   {Operation::AtLeast, ">="}};

bool fitsASpinBox(const SyntaxNode& node)
{
    return node.sort == SyntaxNode::Sort::Number && std::abs(node.number) <= core::kMaxCoordinate;
}

Term termOfNode(const SyntaxNode& node)
{
    const std::vector<SyntaxNode>& parts = node.children;
    if (fitsASpinBox(node))
        return {.number = node.number};
    if (node.sort == SyntaxNode::Sort::Variable)
        return {.sort = Term::Sort::Variable, .name = node.name};
    if (node.sort == SyntaxNode::Sort::Text)
        return {.sort = Term::Sort::Text, .name = node.name};
    if (node.sort == SyntaxNode::Sort::Member)
        return {.sort = Term::Sort::Member, .name = node.name, .thing = parts[0].name};
    if (node.op == Operation::Distance)
        return {.sort = Term::Sort::Distance, .name = parts[1].name, .thing = parts[0].name};
    if (node.op == Operation::Equipped || node.op == Operation::Bonus)
        return {.sort = node.op == Operation::Bonus ? Term::Sort::Bonus : Term::Sort::Equipped, .name = parts[0].name};
    if (node.op == Operation::Random && std::ranges::all_of(parts, fitsASpinBox))
        return {.sort = Term::Sort::Random, .number = parts[0].number, .most = parts[1].number};
    return {.sort = Term::Sort::Typed, .name = writeExpression(node)};
}

/// A longer calculation is easier to read as one text than as two halves.
Formula formulaOfNode(const SyntaxNode& node)
{
    const auto isListed = [](const SyntaxNode& part) { return termOfNode(part).sort != Term::Sort::Typed; };
    if (!kArithmeticSigns.contains(node.op) || !std::ranges::all_of(node.children, isListed))
        return {.first = termOfNode(node)};
    return {termOfNode(node.children[0]), kArithmeticSigns.at(node.op), termOfNode(node.children[1])};
}

ConditionRow rowOfNode(const SyntaxNode& node)
{
    if (node.op == Operation::Not)
        return {.left = formulaOfNode(node.children[0]), .test = ConditionRow::kFails};
    if (!kComparisonSigns.contains(node.op))
        return {.left = formulaOfNode(node)};
    return {.left = formulaOfNode(node.children[0]),
            .test = kComparisonSigns.at(node.op),
            .right = formulaOfNode(node.children[1])};
}

/// Those that `op` joins, from the left.
std::vector<const SyntaxNode*> nodesJoinedBy(Operation op, const SyntaxNode& node)
{
    std::vector<const SyntaxNode*> nodes;
    const SyntaxNode* rest = &node;
    for (; rest->op == op; rest = &rest->children.front())
        nodes.push_back(&rest->children.back());
    nodes.push_back(rest);
    std::ranges::reverse(nodes);
    return nodes;
}

QString thingInExpression(const QString& id)
{
    return writeExpression({.sort = SyntaxNode::Sort::Thing, .name = id});
}

/// So that it can stand beside a sign.
QString bracketedIfTyped(const Term& term)
{
    return term.sort == Term::Sort::Typed ? '(' + term.name + ')' : expressionOf(term);
}

QString sideOfRow(const Formula& formula)
{
    return formula.sign.isEmpty() ? bracketedIfTyped(formula.first) : expressionOf(formula);
}

QString withoutNeedlessBrackets(const QString& expression)
{
    return parseExpression(expression).map(writeExpression).value_or(expression);
}

} // namespace

Formula formulaFrom(const QString& expression)
{
    return parseExpression(expression)
        .map(formulaOfNode)
        .value_or(Formula{.first = {.sort = Term::Sort::Typed, .name = expression}});
}

std::optional<std::vector<ConditionRow>> conditionRowsFrom(const QString& expression)
{
    std::vector<ConditionRow> rows;
    const auto tree = parseExpression(expression);
    if (!tree)
        return expression.trimmed().isEmpty() ? std::optional(rows) : std::nullopt;
    for (const SyntaxNode* alternative : nodesJoinedBy(Operation::Or, *tree)) {
        const std::size_t first = rows.size();
        for (const SyntaxNode* part : nodesJoinedBy(Operation::And, *alternative))
            rows.push_back(rowOfNode(*part));
        rows[first].isAlternative = first > 0;
    }
    return rows;
}

QString expressionOf(const Term& term)
{
    switch (term.sort) {
    case Term::Sort::Number:
        return QString::number(term.number);
    case Term::Sort::Variable:
        return writeName(term.name);
    case Term::Sort::Text:
        return writeText(term.name);
    case Term::Sort::Random:
        return fill("random(%1, %2)", term.number, term.most);
    case Term::Sort::Member:
        return thingInExpression(term.thing) + '.' + writeName(term.name);
    case Term::Sort::Distance:
        return fill("distance(%1, %2)", thingInExpression(term.thing), thingInExpression(term.name));
    case Term::Sort::Equipped:
        return fill("equipped(%1)", writeText(term.name));
    case Term::Sort::Bonus:
        return fill("bonus(%1)", writeText(term.name));
    case Term::Sort::Typed:
        break;
    }
    return term.name;
}

QString expressionOf(const Formula& formula)
{
    if (formula.sign.isEmpty())
        return expressionOf(formula.first);
    return withoutNeedlessBrackets(
        QStringList{bracketedIfTyped(formula.first), formula.sign, bracketedIfTyped(formula.second)}.join(' '));
}

QString expressionOf(const std::vector<ConditionRow>& rows)
{
    QStringList words;
    for (const ConditionRow& row : rows) {
        if (!words.isEmpty())
            words << (row.isAlternative ? "or" : "and");
        if (row.test == ConditionRow::kFails)
            words << row.test;
        words << sideOfRow(row.left);
        if (row.compares())
            words << row.test << sideOfRow(row.right);
    }
    return withoutNeedlessBrackets(words.join(' '));
}

Term termOfTarget(const QString& target)
{
    const core::VariableName variable = variableNamedBy(target);
    return {.sort = variable.of.empty() ? Term::Sort::Variable : Term::Sort::Member,
            .name = QString::fromStdU16String(variable.name),
            .thing = QString::fromStdU16String(variable.of)};
}

QString targetOf(const Term& term)
{
    const bool isBare = term.sort == Term::Sort::Variable && termOfTarget(term.name).name == term.name;
    return isBare ? term.name : expressionOf(term);
}

} // namespace tsumiki
