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
    // Names come in the order in which they stand.
    forEachNode(*tree, [&](const SyntaxNode& node) {
        const bool isId = node.sort == SyntaxNode::Sort::Thing && node.name != QStringView(core::kSelfId)
            && node.name != QStringView(core::kPlayerId);
        if (!isId && node.sort != SyntaxNode::Sort::Variable)
            return;
        Json name(node.name);
        visit(name, isId ? Named::Thing : Named::Variable);
        if (const auto now = name.get<QString>(); now != node.name)
            text.replace(node.at + text.size() - length, node.length, isId ? writeText(now) : writeName(now));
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
