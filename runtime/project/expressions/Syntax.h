#pragma once

#include "common/Result.h"
#include "core/events/Expression.h"

#include <functional>

// Expressions as an author writes them. docs/expressions.md says what they mean.

namespace tsumiki {

inline constexpr int kMaxExpressionLength = 2000;

/// A part of an expression.
struct SyntaxNode {
    enum class Sort {
        Number,
        Text,
        Variable,
        /// Its name is `self`, `player` or an id. It stands only in a `Member`, and in `distance`.
        Thing,
        /// Of its one child, which is a `Thing`.
        Member,
        Call,
        /// With one child for `Negate` and `Not`, and two for any other.
        Operator,
    };
    using Op = core::Expression::Op;

    Sort sort = Sort::Number;
    qint64 number = 0;
    /// The text, or the name of the variable, thing, member or function.
    QString name = {};
    Op op = Op::Number;
    std::vector<SyntaxNode> children = {};
    /// Where its number, name or sign stands in what was read, with any quotes.
    qsizetype at = 0;
    qsizetype length = 0;
};

struct SyntaxError {
    qsizetype at = 0;
    qsizetype length = 0;
    /// What is wrong, and what to do.
    QString message = {};
};

/// `clock` and `key` stand only by themselves in a text's `{…}`.
enum class ExpressionUse { Value, InText };

tl::expected<SyntaxNode, SyntaxError> parseExpression(const QString& text, ExpressionUse use = ExpressionUse::Value);

/// As a project keeps it, with no more brackets than it needs.
QString writeExpression(const SyntaxNode& node);
/// For a sentence: with × and ≥, and "and" in the studio's language. What cannot be read is shown as it is.
QString shownExpression(const QString& text);
/// The name of a variable or a member, in backquotes if it needs them.
QString writeName(const QString& name);
QString writeText(const QString& text);
/// Whether it may stand in a name with no backquotes.
bool isNameCharacter(char32_t letter);

/// A node comes after its children.
void forEachNode(const SyntaxNode& node, const std::function<void(const SyntaxNode&)>& visit);

struct ExpressionFunction {
    enum class Takes { Numbers, Things, Text };

    const char* name = "";
    /// As it is offered to someone who types, and what it gives. The second is marked for translation in `Text`.
    const char* example = "";
    const char* help = "";
    Takes takes = Takes::Numbers;
    int least = 1;
    int most = 1;
    SyntaxNode::Op op = SyntaxNode::Op::Invalid;
    bool isOnlyInText = false;
};

const std::vector<ExpressionFunction>& expressionFunctions();
/// In any letter case. Null for none.
const ExpressionFunction* functionNamed(const QString& name);
/// The members that are a thing's body's, rather than its own variables.
QStringList bodyMembers();

} // namespace tsumiki
