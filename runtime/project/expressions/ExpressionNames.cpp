#include "project/expressions/ExpressionNames.h"

#include "project/expressions/ExpressionCompiler.h"

namespace tsumiki {
namespace {

QString withNamesVisited(QString text, ExpressionUse use, const InnerNameVisitor& visit)
{
    const auto tree = parseExpression(text, use);
    if (!tree)
        return text;
    const qsizetype length = text.size();
    const auto visitName = [&](const SyntaxNode& node, Named what) {
        Json name(node.name);
        visit(name, what);
        if (const auto now = name.get<QString>(); now != node.name)
            text.replace(node.at + text.size() - length, node.length,
                         what == Named::Variable ? writeName(now) : writeText(now));
    };
    // Names come in the order in which they stand.
    forEachNode(*tree, [&](const SyntaxNode& node) {
        const bool isId = node.sort == SyntaxNode::Sort::Thing && node.name != QStringView(core::kSelfId)
            && node.name != QStringView(core::kPlayerId);
        const auto isCallOf = [&](SyntaxNode::Op op) { return node.sort == SyntaxNode::Sort::Call && node.op == op; };
        if (isId)
            visitName(node, Named::Thing);
        else if (isCallOf(SyntaxNode::Op::Equipped))
            visitName(node.children.front(), Named::Item);
        else if (isCallOf(SyntaxNode::Op::Bonus))
            visitName(node.children.front(), Named::Bonus);
        else if (node.sort == SyntaxNode::Sort::Variable)
            visitName(node, Named::Variable);
    });
    return text;
}

} // namespace

void visitNamesInExpression(Json& expression, const InnerNameVisitor& visit)
{
    expression = withNamesVisited(expression.get<QString>(), ExpressionUse::Value, visit);
}

void visitNamesInText(Json& text, const InnerNameVisitor& visit, const QStringList& unusual)
{
    if (text.get_ref<const std::string&>().find('{') == std::string::npos)
        return;
    auto whole = text.get<QString>();
    const qsizetype length = whole.size();
    for (const BracedPiece& piece : bracedIn(whole)) {
        const QString expression = unusual.contains(piece.text) ? writeName(piece.text) : piece.text;
        if (const QString now = withNamesVisited(expression, ExpressionUse::InText, visit); now != expression)
            whole.replace(piece.at + whole.size() - length, piece.text.size(), now);
    }
    text = whole;
}

} // namespace tsumiki
