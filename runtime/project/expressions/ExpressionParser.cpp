#include "core/events/EventValues.h"
#include "project/expressions/ExpressionGrammar.h"
#include "project/expressions/Syntax.h"

namespace tsumiki {
namespace grammar {
namespace {

using Sort = SyntaxNode::Sort;
using Op = SyntaxNode::Op;

char asciiFor(char32_t letter)
{
    static const std::map<char32_t, char> signs{
        {U'×', '*'},         {U'÷', '/'},         {U'−', '-'},         {U'、', ','},     {U'。', '.'},
        {U'≤', kAtMost},     {U'≦', kAtMost},     {U'≥', kAtLeast},    {U'≧', kAtLeast}, {U'≠', kUnequal},
        {U'“', kCurlyQuote}, {U'”', kCurlyQuote}, {U'＂', kCurlyQuote}};
    if (const auto sign = signs.find(letter); sign != signs.end())
        return sign->second;
    if (QChar::isSpace(letter))
        return ' ';
    // The full-width forms are in the order of ASCII's. A name keeps its own spelling, which is read from what was
    // typed.
    if (const char32_t narrow = letter >= U'！' && letter <= U'～' ? letter - (U'！' - U'!') : letter;
        narrow >= U'!' && narrow <= U'~')
        return static_cast<char>(narrow);
    return isNameCharacter(letter) ? 'x' : '?';
}

/// Makes the tree, as the grammar's actions tell of its parts.
class TreeBuilder {
public:
    explicit TreeBuilder(const QString& text) : m_text(text)
    {
        for (const char32_t letter : text.toUcs4())
            m_ascii.append(QChar::requiresSurrogates(letter) ? 2 : 1, asciiFor(letter));
    }

    const std::string& ascii() const { return m_ascii; }
    SyntaxNode take()
    {
        SyntaxNode last = std::move(m_nodes.back());
        m_nodes.pop_back();
        return last;
    }

    /// `token` lies in `ascii`.
    SyntaxNode& add(Sort sort, std::string_view token)
    {
        SyntaxNode node{.sort = sort, .at = token.data() - m_ascii.data(), .length = std::ssize(token)};
        node.name = m_text.mid(node.at, node.length);
        if (const char mark = token.front(); mark == '"' || mark == '`' || mark == kCurlyQuote)
            node.name = node.name.mid(1, node.length - 2).replace(QString(2, node.name.front()), node.name.left(1));
        return m_nodes.emplace_back(std::move(node));
    }

    void addNumber(std::string_view digits)
    {
        SyntaxNode& node = add(Sort::Number, digits);
        bool fits = false;
        node.number = QByteArrayView(digits).first(node.length).toLongLong(&fits);
        if (!fits || node.number > core::kGreatestNumber)
            throw SyntaxError{
                node.at, node.length,
                fill(Text::tr("This number is too large. The greatest is %1."), qint64{core::kGreatestNumber})};
    }

    void addSign(std::string_view token, Op op) { add(Sort::Operator, token).op = op; }

    /// The sign lies before the last node, and with `hasLeft` after another.
    void joinOperands(bool hasLeft)
    {
        SyntaxNode right = take();
        SyntaxNode sign = take();
        if (sign.op == Op::Negate && right.sort == Sort::Number) {
            m_nodes.push_back({.number = -right.number, .at = sign.at, .length = right.at + right.length - sign.at});
            return;
        }
        if (hasLeft)
            sign.children.push_back(take());
        sign.children.push_back(std::move(right));
        m_nodes.push_back(std::move(sign));
    }

    void addArgument()
    {
        SyntaxNode argument = take();
        m_nodes.back().children.push_back(std::move(argument));
    }

    void addMember(std::string_view name)
    {
        SyntaxNode thing = take();
        add(Sort::Member, name).children.push_back(std::move(thing));
    }

    void goIn(const char* place)
    {
        if (++m_depth > core::kMaxExpressionDepth)
            throw SyntaxError{place - m_ascii.data() - 1, 1,
                              fill(Text::tr("More than %1 brackets are inside one another. Put a part in a variable."),
                                   core::kMaxExpressionDepth)};
    }
    void goOut() { --m_depth; }

    [[noreturn]] void fail(Fault fault, const char* place) const
    {
        const auto at = static_cast<std::size_t>(place - m_ascii.data());
        const std::size_t end = std::min(m_ascii.find(' ', at), m_ascii.size());
        throw SyntaxError{static_cast<qsizetype>(at), static_cast<qsizetype>(end - at), messageFor(fault, *place)};
    }

private:
    static QString messageFor(Fault fault, char next)
    {
        if (next == '=' && fault != Fault::NoValue && fault != Fault::TwoComparisons)
            return Text::tr("Write == to compare two values.");
        if (next == '&' || next == '|' || next == '!')
            return Text::tr("Write the words and, or and not, with a space on each side.");
        switch (fault) {
        case Fault::NoValue:
            return Text::tr("A number, a variable or a \"text\" is missing here.");
        case Fault::NoOperator:
            return next == ')'
                ? Text::tr("This bracket closes nothing. Remove it.")
                : Text::tr(
                    "An operator such as + is missing here. A name with spaces or signs in it goes in `backquotes`.");
        case Fault::NoClosingBracket:
            return Text::tr("A closing bracket is missing here.");
        case Fault::NoClosingQuote:
            return Text::tr("A closing quotation mark is missing here.");
        case Fault::NoMember:
            return Text::tr("A name such as health is missing after the dot.");
        case Fault::Fraction:
            return Text::tr("Only whole numbers can be used. A block is 1000, and a second is 30.");
        case Fault::TwoComparisons:
            break;
        }
        return Text::tr("Compare two values at a time, as in 1 < a and a < 5.");
    }

    const QString& m_text;
    std::string m_ascii;
    std::vector<SyntaxNode> m_nodes;
    int m_depth = 0;
};

Op operatorSpelled(std::string_view sign)
{
    static const std::map<std::string, Op, std::less<>> operators{{"+", Op::Add},
                                                                  {"-", Op::Subtract},
                                                                  {"*", Op::Multiply},
                                                                  {"/", Op::Divide},
                                                                  {"%", Op::Remainder},
                                                                  {"==", Op::Equal},
                                                                  {"!=", Op::Unequal},
                                                                  {"<", Op::Less},
                                                                  {"<=", Op::AtMost},
                                                                  {">", Op::More},
                                                                  {">=", Op::AtLeast},
                                                                  {std::string(1, kUnequal), Op::Unequal},
                                                                  {std::string(1, kAtMost), Op::AtMost},
                                                                  {std::string(1, kAtLeast), Op::AtLeast}};
    return operators.find(sign)->second;
}

template<Sort kSort> struct AddsNode {
    static void apply(const auto& in, TreeBuilder& tree) { tree.add(kSort, in.string_view()); }
};
template<Op kOp> struct AddsSign {
    static void apply(const auto& in, TreeBuilder& tree) { tree.addSign(in.string_view(), kOp); }
};
struct AddsSpelledSign {
    static void apply(const auto& in, TreeBuilder& tree)
    {
        tree.addSign(in.string_view(), operatorSpelled(in.string_view()));
    }
};

template<typename Rule> struct Build : peg::nothing<Rule> {
};
template<> struct Build<QuotedText> : AddsNode<Sort::Text> {
};
template<> struct Build<Variable> : AddsNode<Sort::Variable> {
};
template<> struct Build<FunctionName> : AddsNode<Sort::Call> {
};
template<> struct Build<OrSign> : AddsSign<Op::Or> {
};
template<> struct Build<AndSign> : AddsSign<Op::And> {
};
template<> struct Build<NotSign> : AddsSign<Op::Not> {
};
template<> struct Build<MinusSign> : AddsSign<Op::Negate> {
};
template<> struct Build<ComparisonSign> : AddsSpelledSign {
};
template<> struct Build<SumSign> : AddsSpelledSign {
};
template<> struct Build<ProductSign> : AddsSpelledSign {
};
template<> struct Build<Number> {
    static void apply(const auto& in, TreeBuilder& tree) { tree.addNumber(in.string_view()); }
};
template<> struct Build<MemberName> {
    static void apply(const auto& in, TreeBuilder& tree) { tree.addMember(in.string_view()); }
};
template<> struct Build<Argument> {
    static void apply0(TreeBuilder& tree) { tree.addArgument(); }
};
template<typename Sign, typename Operand> struct Build<Prefixed<Sign, Operand>> {
    static void apply0(TreeBuilder& tree) { tree.joinOperands(false); }
};
template<typename Sign, typename Operand> struct Build<Continued<Sign, Operand>> {
    static void apply0(TreeBuilder& tree) { tree.joinOperands(true); }
};
template<> struct Build<GoIn> {
    static void apply(const auto& in, TreeBuilder& tree) { tree.goIn(in.begin()); }
};
template<> struct Build<GoOut> {
    static void apply0(TreeBuilder& tree) { tree.goOut(); }
};
template<Fault kFault> struct Build<Fail<kFault>> {
    static void apply(const auto& in, TreeBuilder& tree) { tree.fail(kFault, in.begin()); }
};

} // namespace
} // namespace grammar

namespace {

[[noreturn]] void refuseNode(const SyntaxNode& node, const QString& message)
{
    throw SyntaxError{node.at, node.length, message};
}

bool isCallOfThing(const SyntaxNode& node)
{
    return node.sort == SyntaxNode::Sort::Call && node.name.compare("thing", Qt::CaseInsensitive) == 0;
}

/// The grammar takes `self` for a variable, and `thing("boss")` for a call.
void resolveThing(SyntaxNode& node)
{
    using Sort = SyntaxNode::Sort;
    const QString word = node.name.toLower();
    if (isCallOfThing(node) && node.children.size() == 1 && node.children.front().sort == Sort::Text)
        node = SyntaxNode(node.children.front());
    else if (node.sort == Sort::Variable
             && (word == QStringView(core::kSelfId) || word == QStringView(core::kPlayerId)))
        node.name = word;
    else if (node.sort != Sort::Text)
        refuseNode(node, Text::tr("A thing is needed here: self, player or thing(\"id\")."));
    node.sort = Sort::Thing;
}

void resolveValue(SyntaxNode& node, bool isWholeOfText);

void resolveNumber(SyntaxNode& node)
{
    if (node.sort == SyntaxNode::Sort::Text)
        refuseNode(node, Text::tr("A number is needed here. A text can only be compared, with == or !=."));
    resolveValue(node, false);
}

void resolveCall(SyntaxNode& node, bool isWholeOfText)
{
    if (isCallOfThing(node))
        refuseNode(node, Text::tr("Say what to read of the thing, as in thing(\"id\").health."));
    const ExpressionFunction* function = functionNamed(node.name);
    if (!function)
        refuseNode(node, fill(Text::tr("There is no function \"%1\"."), excerpt(node.name)));
    if (function->isOnlyInText && !isWholeOfText)
        refuseNode(node, fill(Text::tr("This can only stand by itself in a text, as in {%1}."), function->example));
    const auto count = std::ssize(node.children);
    const bool takesText = function->takes == ExpressionFunction::Takes::Text;
    if (count < function->least || count > function->most
        || (takesText && node.children.front().sort != SyntaxNode::Sort::Text))
        refuseNode(node, fill(Text::tr("Write it as in %1."), function->example));
    node.name = function->name;
    node.op = function->op;
    if (!takesText)
        std::ranges::for_each(node.children,
                              function->takes == ExpressionFunction::Takes::Things ? resolveThing : resolveNumber);
}

void resolveValue(SyntaxNode& node, bool isWholeOfText)
{
    using Op = SyntaxNode::Op;
    if (node.sort == SyntaxNode::Sort::Call)
        return resolveCall(node, isWholeOfText);
    const bool takesAnything = node.op == Op::Equal || node.op == Op::Unequal || node.op == Op::And || node.op == Op::Or
        || node.op == Op::Not;
    for (SyntaxNode& child : node.children) {
        if (node.sort == SyntaxNode::Sort::Member)
            resolveThing(child);
        else if (takesAnything)
            resolveValue(child, false);
        else
            resolveNumber(child);
    }
}

} // namespace

tl::expected<SyntaxNode, SyntaxError> parseExpression(const QString& text, ExpressionUse use)
{
    if (text.size() > kMaxExpressionLength)
        return tl::unexpected(SyntaxError{
            kMaxExpressionLength, text.size() - kMaxExpressionLength,
            fill(Text::tr("An expression has up to %1 characters. Put a part in a variable."), kMaxExpressionLength)});
    try {
        grammar::TreeBuilder tree(text);
        tao::pegtl::parse<grammar::Whole, grammar::Build>(
            tao::pegtl::memory_input<tao::pegtl::tracking_mode::lazy>(tree.ascii(), ""), tree);
        SyntaxNode whole = tree.take();
        resolveValue(whole, use == ExpressionUse::InText);
        return whole;
    } catch (const SyntaxError& error) {
        return tl::unexpected(error);
    }
}

} // namespace tsumiki
