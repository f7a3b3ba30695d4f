#include "project/expressions/Syntax.h"

#include "core/events/EventValues.h"

namespace tsumiki {
namespace {

enum class Spelling { Stored, Shown };

/// Operators with a higher one are worked out first.
enum class Precedence { Or, And, Not, Comparison, Sum, Product, Sign, Whole };

struct OperatorSign {
    SyntaxNode::Op op;
    Precedence precedence;
    const char* stored;
    const char* shown;
};

const OperatorSign& signOf(SyntaxNode::Op op)
{
    using Op = SyntaxNode::Op;
    static constexpr std::array<OperatorSign, 15> signs{
        {{Op::Or, Precedence::Or, "%1 or %2", QT_TRANSLATE_NOOP("Text", "%1 or %2")},
         {Op::And, Precedence::And, "%1 and %2", QT_TRANSLATE_NOOP("Text", "%1 and %2")},
         {Op::Not, Precedence::Not, "not %1", QT_TRANSLATE_NOOP("Text", "not %1")},
         {Op::Equal, Precedence::Comparison, "%1 == %2", "%1 = %2"},
         {Op::Unequal, Precedence::Comparison, "%1 != %2", "%1 ≠ %2"},
         {Op::Less, Precedence::Comparison, "%1 < %2", "%1 < %2"},
         {Op::AtMost, Precedence::Comparison, "%1 <= %2", "%1 ≤ %2"},
         {Op::More, Precedence::Comparison, "%1 > %2", "%1 > %2"},
         {Op::AtLeast, Precedence::Comparison, "%1 >= %2", "%1 ≥ %2"},
         {Op::Add, Precedence::Sum, "%1 + %2", "%1 + %2"},
         {Op::Subtract, Precedence::Sum, "%1 - %2", "%1 − %2"},
         {Op::Multiply, Precedence::Product, "%1 * %2", "%1 × %2"},
         {Op::Divide, Precedence::Product, "%1 / %2", "%1 ÷ %2"},
         {Op::Remainder, Precedence::Product, "%1 % %2", "%1 % %2"},
         {Op::Negate, Precedence::Sign, "-%1", "−%1"}}};
    return *std::ranges::find(signs, op, &OperatorSign::op);
}

QString spelled(const SyntaxNode& node, Spelling spelling);

QString spelledOperator(const SyntaxNode& node, Spelling spelling)
{
    const OperatorSign& sign = signOf(node.op);
    const auto side = [&](const SyntaxNode& child, bool mayBeLevel) {
        const Precedence own
            = child.sort == SyntaxNode::Sort::Operator ? signOf(child.op).precedence : Precedence::Whole;
        const bool isBare = own > sign.precedence || (own == sign.precedence && mayBeLevel);
        return isBare ? spelled(child, spelling) : '(' + spelled(child, spelling) + ')';
    };
    const QString pattern = spelling == Spelling::Shown ? Text::tr(sign.shown) : QString(sign.stored);
    const QString first = side(node.children.front(), sign.precedence != Precedence::Comparison);
    return node.children.size() == 1 ? pattern.arg(first) : pattern.arg(first, side(node.children.back(), false));
}

QString spelled(const SyntaxNode& node, Spelling spelling)
{
    const bool isShown = spelling == Spelling::Shown;
    const auto name = [&] { return isShown ? node.name : writeName(node.name); };
    switch (node.sort) {
    case SyntaxNode::Sort::Number:
        return QString::number(node.number);
    case SyntaxNode::Sort::Text:
        return isShown ? u'“' + node.name + u'”' : writeText(node.name);
    case SyntaxNode::Sort::Variable:
        return name();
    case SyntaxNode::Sort::Thing:
        if (isShown || node.name == QStringView(core::kSelfId) || node.name == QStringView(core::kPlayerId))
            return node.name;
        return "thing(" + writeText(node.name) + ')';
    case SyntaxNode::Sort::Member:
        return spelled(node.children.front(), spelling) + '.' + name();
    case SyntaxNode::Sort::Operator:
        return spelledOperator(node, spelling);
    case SyntaxNode::Sort::Call:
        break;
    }
    QStringList arguments;
    for (const SyntaxNode& child : node.children)
        arguments << spelled(child, spelling);
    return node.name + '(' + arguments.join(", ") + ')';
}

} // namespace

QString writeExpression(const SyntaxNode& node)
{
    return spelled(node, Spelling::Stored);
}

QString shownExpression(const QString& text)
{
    return parseExpression(text)
        .map([](const SyntaxNode& node) { return spelled(node, Spelling::Shown); })
        .value_or(text.simplified());
}

QString writeName(const QString& name)
{
    const QList<uint> letters = name.toUcs4();
    const auto isWord = [&](const char* word) { return name.compare(word, Qt::CaseInsensitive) == 0; };
    const bool isPlain = !name.isEmpty() && std::ranges::all_of(letters, isNameCharacter)
        && !core::numberSpelledBy(name.toStdU16String()) && !isWord("and") && !isWord("or") && !isWord("not");
    return isPlain ? name : '`' + QString(name).replace('`', "``") + '`';
}

QString writeText(const QString& text)
{
    return '"' + QString(text).replace('"', "\"\"") + '"';
}

bool isNameCharacter(char32_t letter)
{
    return QChar::isLetterOrNumber(letter) || QChar::isMark(letter) || letter == U'_' || letter == U'＿';
}

void forEachNode(const SyntaxNode& node, const std::function<void(const SyntaxNode&)>& visit)
{
    for (const SyntaxNode& child : node.children)
        forEachNode(child, visit);
    visit(node);
}

const std::vector<ExpressionFunction>& expressionFunctions()
{
    using Op = SyntaxNode::Op;
    using Takes = ExpressionFunction::Takes;
    constexpr int any = kMaxExpressionLength;
    static const std::vector<ExpressionFunction> all{
        {.name = "min",
         .example = "min(a, b)",
         .help = QT_TRANSLATE_NOOP("Text", "The least of them"),
         .least = 2,
         .most = any,
         .op = Op::Min},
        {.name = "max",
         .example = "max(a, b)",
         .help = QT_TRANSLATE_NOOP("Text", "The greatest of them"),
         .least = 2,
         .most = any,
         .op = Op::Max},
        {.name = "abs",
         .example = "abs(a)",
         .help = QT_TRANSLATE_NOOP("Text", "The number without its sign"),
         .op = Op::Abs},
        {.name = "random",
         .example = "random(1, 6)",
         .help = QT_TRANSLATE_NOOP("Text", "A random number, from the first to the second"),
         .least = 2,
         .most = 2,
         .op = Op::Random},
        {.name = "distance",
         .example = "distance(self, player)",
         .help = QT_TRANSLATE_NOOP("Text", "How far apart two things are. A block is 1000"),
         .takes = Takes::Things,
         .least = 2,
         .most = 2,
         .op = Op::Distance},
        {.name = "equipped",
         .example = "equipped(\"sword\")",
         .help = QT_TRANSLATE_NOOP("Text", "Whether that item is equipped"),
         .takes = Takes::Text,
         .op = Op::Equipped},
        {.name = "bonus",
         .example = "bonus(\"power\")",
         .help = QT_TRANSLATE_NOOP("Text", "That bonus of all the equipped items together"),
         .takes = Takes::Text,
         .op = Op::Bonus},
        {.name = "clock",
         .example = "clock(ticks)",
         .help = QT_TRANSLATE_NOOP("Text", "A time in ticks, shown as 0:55"),
         .op = Op::Clock,
         .isOnlyInText = true},
        {.name = "key",
         .example = "key(\"talk\")",
         .help = QT_TRANSLATE_NOOP("Text", "The key or button for it, on the player's device"),
         .takes = Takes::Text,
         .isOnlyInText = true}};
    return all;
}

const ExpressionFunction* functionNamed(const QString& name)
{
    const auto found = std::ranges::find_if(expressionFunctions(), [&](const ExpressionFunction& each) {
        return name.compare(each.name, Qt::CaseInsensitive) == 0;
    });
    return found == expressionFunctions().end() ? nullptr : &*found;
}

QStringList bodyMembers()
{
    return {"health", "maxHealth", "x", "y", "z", "facing"};
}

} // namespace tsumiki
