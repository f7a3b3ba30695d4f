#pragma once

#include "core/base/RandomNumbers.h"
#include "core/events/Variables.h"
#include "core/events/Warning.h"

namespace tsumiki::core {

/// Brackets and signs inside one another.
inline constexpr int kMaxExpressionDepth = 32;

/// A value while an expression is worked out. A text stays where it is kept.
struct Operand {
    std::int64_t number;
    const Name* text;

    /// 0 for null.
    static Operand of(const Value* value)
    {
        const auto* whole = std::get_if<std::int64_t>(value);
        return {whole ? *whole : 0, std::get_if<Name>(value)};
    }
};

/// What an expression reads. As it stands, it has no things.
class Scope {
public:
    Scope(const Variables& variables, Random& random, const NamedValues* parameters = nullptr)
        : m_variables(variables),
          m_random(random),
          m_parameters(parameters && !parameters->empty() ? parameters : nullptr)
    {
    }
    virtual ~Scope() = default;

    /// A parameter, or else one of the match's. Null for neither.
    const Value* variable(const Name& name, std::uint32_t hash) const
    {
        if (m_parameters && m_parameters->contains(name))
            return &m_parameters->find(name)->second;
        return m_variables.valueOf(name, hash);
    }
    Random& random() const { return m_random; }
    /// These take things' ids.
    virtual Operand member(const Name& /*thing*/, const Name& /*name*/) const { return {}; }
    virtual std::int64_t distance(const Name& /*from*/, const Name& /*to*/) const { return kMaxCoordinate; }
    virtual bool isEquipped(const Name& /*item*/) const { return false; }
    virtual std::int64_t bonus(const Name& /*name*/) const { return 0; }
    virtual void warn(Warning /*warning*/) const {}

private:
    const Variables& m_variables;
    Random& m_random;
    const NamedValues* m_parameters;
};

/// An expression as the rules run it: instructions that work on a stack. `ExpressionCompiler.cpp` makes one of a
/// project's text, and docs/expressions.md says what it means.
class Expression {
public:
    enum class Op {
        // These add an operand.
        Number,
        Text,
        Variable,
        Member,
        Distance,
        Equipped,
        Bonus,
        Invalid,
        // These change the last.
        Negate,
        Abs,
        Not,
        Truth,
        /// It comes last, and makes the result a text.
        Clock,
        // These leave out `number` instructions if the last operand decides, and otherwise take it away.
        And,
        Or,
        // These make one of the last two.
        Add,
        Subtract,
        Multiply,
        Divide,
        Remainder,
        Min,
        Max,
        Random,
        Equal,
        Unequal,
        Less,
        AtMost,
        More,
        AtLeast,
    };

    struct Instruction {
        Op op = Op::Number;
        /// For a `Variable`, the hash of its name.
        std::int64_t number = 0;
        /// The text, variable, member, item or bonus; or the thing that a `Distance` is to.
        Name name = {};
        Name thing = {};
    };

    Expression(int constant = 0) : m_constant(constant) {}
    Expression(std::vector<Instruction> code, Name source) : m_code(std::move(code)), m_source(std::move(source)) {}

    /// Of one that is a plain number.
    std::optional<int> constant() const { return m_code.empty() ? std::optional(m_constant) : std::nullopt; }
    /// These are empty for a plain number.
    const std::vector<Instruction>& code() const { return m_code; }
    const Name& source() const { return m_source; }
    /// Whether it can change while no variable does.
    bool readsThings() const;

    /// For `numberIn`.
    void limitTo(int least, int most) { std::tie(m_least, m_most) = std::pair(least, most); }
    int numberIn(const Scope& scope) const;
    Value valueIn(const Scope& scope) const;
    bool holdsIn(const Scope& scope) const;

    friend auto fieldsOf(Expression& it)
    {
        return std::tie(it.m_constant, it.m_code, it.m_source, it.m_least, it.m_most);
    }

private:
    Operand resultIn(const Scope& scope) const;

    int m_constant = 0;
    std::vector<Instruction> m_code;
    Name m_source;
    int m_least = -kMaxCoordinate;
    int m_most = kMaxCoordinate;
};

/// A condition that always holds.
inline constexpr int kAlways = 1;

/// As in 0:55, or 1:02:03. A part of a second counts as a whole one, so that 0:00 is the very end.
Name clockText(std::int64_t ticks);

} // namespace tsumiki::core
