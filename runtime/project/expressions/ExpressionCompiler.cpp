#include "project/expressions/ExpressionCompiler.h"

#include "core/events/Marks.h"
namespace tsumiki {
namespace {

using Instructions = std::vector<core::Expression::Instruction>;

void addInstructions(const SyntaxNode& node, Instructions& code);

void addOperation(const SyntaxNode& node, Instructions& code)
{
    using Op = SyntaxNode::Op;
    const std::vector<SyntaxNode>& children = node.children;
    if (node.op == Op::Distance) {
        code.push_back(
            {.op = node.op, .name = children[1].name.toStdU16String(), .thing = children[0].name.toStdU16String()});
        return;
    }
    if (node.op == Op::Equipped || node.op == Op::Bonus) {
        code.push_back({.op = node.op, .name = children.front().name.toStdU16String()});
        return;
    }
    addInstructions(children.front(), code);
    if (node.op == Op::And || node.op == Op::Or) {
        const std::size_t head = code.size();
        code.push_back({.op = node.op});
        addInstructions(children.back(), code);
        code[head].number = static_cast<std::int64_t>(code.size() - head - 1);
        code.push_back({.op = Op::Truth});
        return;
    }
    if (children.size() == 1)
        code.push_back({.op = node.op});
    for (const SyntaxNode& child : std::span(children).subspan(1)) {
        addInstructions(child, code);
        code.push_back({.op = node.op});
    }
}

void addInstructions(const SyntaxNode& node, Instructions& code)
{
    using Op = SyntaxNode::Op;
    const core::Name name = node.name.toStdU16String();
    if (node.sort == SyntaxNode::Sort::Number)
        code.push_back({.op = Op::Number, .number = node.number});
    else if (node.sort == SyntaxNode::Sort::Text)
        code.push_back({.op = Op::Text, .name = name});
    else if (node.sort == SyntaxNode::Sort::Variable)
        code.push_back({.op = Op::Variable, .number = core::Variables::hashOf(name), .name = name});
    else if (node.sort == SyntaxNode::Sort::Member)
        code.push_back({.op = Op::Member, .name = name, .thing = node.children.front().name.toStdU16String()});
    else
        addOperation(node, code);
}

core::Expression compiledTree(const SyntaxNode& tree, const QString& source)
{
    Instructions code;
    addInstructions(tree, code);
    return {std::move(code), source.toStdU16String()};
}

} // namespace

core::Expression compileExpression(const Json& json)
{
    if (json.is_number())
        return json.get<int>();
    const auto text = json.get<QString>();
    const auto tree = parseExpression(text);
    return tree ? compiledTree(*tree, text)
                : core::Expression({{.op = SyntaxNode::Op::Invalid}}, text.toStdU16String());
}

core::Expression compileCondition(const Json& json)
{
    const bool isBlank = json.is_null() || (json.is_string() && json.get<QString>().trimmed().isEmpty());
    return isBlank ? core::Expression(core::kAlways) : compileExpression(json);
}

void compileBraces(const QString& text, core::BracedExpressions& expressions)
{
    for (const BracedPiece& piece : bracedIn(text)) {
        const auto tree = parseExpression(piece.text, ExpressionUse::InText);
        if (!tree)
            continue;
        // Only the player knows the device in hand, and looks for this.
        const bool isKey = tree->sort == SyntaxNode::Sort::Call && tree->name == "key";
        const SyntaxNode mention{.sort = SyntaxNode::Sort::Text, .name = '{' + writeExpression(*tree) + '}'};
        expressions[piece.text.toStdU16String()] = compiledTree(isKey ? mention : *tree, piece.text);
    }
}

core::VariableName variableNamedBy(const QString& target)
{
    const auto tree = parseExpression(target);
    if (tree && tree->sort == SyntaxNode::Sort::Member)
        return {.name = tree->name.toStdU16String(), .of = tree->children.front().name.toStdU16String()};
    const bool isQuoted = tree && tree->sort == SyntaxNode::Sort::Variable && target.startsWith('`');
    return {.name = (isQuoted ? tree->name : target).toStdU16String()};
}

QString expressionOfTarget(const QString& target)
{
    const core::VariableName variable = variableNamedBy(target);
    return variable.of.empty() ? writeName(QString::fromStdU16String(variable.name)) : target;
}

core::Value valueFrom(const Json& json)
{
    return json.is_string() ? core::Value(json.get<QString>().toStdU16String()) : core::Value(json.get<std::int64_t>());
}

Json valueAsJson(const core::Value& value)
{
    const auto* text = std::get_if<core::Name>(&value);
    return text ? Json(QString::fromStdU16String(*text)) : Json(core::numberIn(value));
}

std::vector<BracedPiece> bracedIn(const QString& text)
{
    std::vector<BracedPiece> pieces;
    const std::u16string units = text.toStdU16String();
    for (const auto& [at, length, isBraced] : core::piecesOf(units)) {
        if (isBraced && !core::tagOf(std::u16string_view(units).substr(at, length)))
            pieces.push_back(
                {static_cast<qsizetype>(at), text.mid(static_cast<qsizetype>(at), static_cast<qsizetype>(length))});
    }
    return pieces;
}

} // namespace tsumiki
