#include "core/events/Expression.h"

#include "core/base/IntegerMath.h"

namespace tsumiki::core {
namespace {

constexpr std::int64_t oneIf(bool holds)
{
    return holds ? 1 : 0;
}

bool isTrue(const Operand& operand)
{
    return operand.text ? !operand.text->empty() : operand.number != 0;
}

std::int64_t wholeOf(const Operand& operand)
{
    return operand.text ? numberSpelledBy(*operand.text).value_or(0) : operand.number;
}

/// A variable that was never set is 0, and is to equal the empty text.
bool areEqual(const Operand& a, const Operand& b)
{
    if (a.text && b.text)
        return *a.text == *b.text;
    const Name* text = a.text ? a.text : b.text;
    return wholeOf(a) == wholeOf(b) && (!text || text->empty() || numberSpelledBy(*text));
}

std::int64_t drawBetween(std::int64_t low, std::int64_t high, Random& random)
{
    const std::uint64_t upper = random.next();
    const std::uint64_t draw = (upper << 32) | random.next();
    return low + static_cast<std::int64_t>((Int128{draw} * (high - low + 1)) >> 64);
}

std::int64_t combined(Expression::Op op, std::int64_t a, std::int64_t b, const Scope& scope)
{
    using Op = Expression::Op;
    switch (op) {
    case Op::Add:
        return limited(a + b);
    case Op::Subtract:
        return limited(a - b);
    case Op::Multiply:
        return static_cast<std::int64_t>(std::clamp<Int128>(Int128{a} * b, -kGreatestNumber, kGreatestNumber));
    case Op::Divide:
    case Op::Remainder:
        if (b != 0)
            return op == Op::Divide ? a / b : a % b;
        scope.warn(Warning::DividedByZero);
        return 0;
    case Op::Min:
        return std::min(a, b);
    case Op::Max:
        return std::max(a, b);
    case Op::Random:
        return drawBetween(std::min(a, b), std::max(a, b), scope.random());
    case Op::Less:
        return oneIf(a < b);
    case Op::AtMost:
        return oneIf(a <= b);
    case Op::More:
        return oneIf(a > b);
    default:
        return oneIf(a >= b);
    }
}

} // namespace

bool Expression::readsThings() const
{
    return std::any_of(m_code.begin(), m_code.end(),
                       [](const Instruction& each) { return each.op >= Op::Member && each.op <= Op::Bonus; });
}

int Expression::numberIn(const Scope& scope) const
{
    return static_cast<int>(std::clamp<std::int64_t>(wholeOf(resultIn(scope)), m_least, m_most));
}

Value Expression::valueIn(const Scope& scope) const
{
    const Operand result = resultIn(scope);
    if (!m_code.empty() && m_code.back().op == Op::Clock)
        return clockText(wholeOf(result));
    return result.text ? Value(*result.text) : Value(result.number);
}

bool Expression::holdsIn(const Scope& scope) const
{
    return isTrue(resultIn(scope));
}

// In a unit as large as the core, the compiler would otherwise stop inlining what this calls.
[[gnu::flatten]] Operand Expression::resultIn(const Scope& scope) const
{
    // The last operand is kept apart. At each depth a comparison, a sum, a product and a function may wait for it.
    Operand last{m_constant, nullptr};
    std::array<Operand, 4 * (std::size_t{kMaxExpressionDepth} + 2)> stack;
    std::size_t count = 0;
    const auto add = [&](Operand operand) { stack[count++] = std::exchange(last, operand); };
    for (auto each = m_code.begin(); each != m_code.end(); ++each) {
        switch (each->op) {
        case Op::Number:
            add({each->number, nullptr});
            break;
        case Op::Text:
            add({0, &each->name});
            break;
        case Op::Variable:
            add(Operand::of(scope.variable(each->name, static_cast<std::uint32_t>(each->number))));
            break;
        case Op::Member:
            add(scope.member(each->thing, each->name));
            break;
        case Op::Distance:
            add({scope.distance(each->thing, each->name), nullptr});
            break;
        case Op::Equipped:
            add({oneIf(scope.isEquipped(each->name)), nullptr});
            break;
        case Op::Bonus:
            add({scope.bonus(each->name), nullptr});
            break;
        case Op::Invalid:
            scope.warn(Warning::BadExpression);
            add({});
            break;
        case Op::Negate:
            last = {-wholeOf(last), nullptr};
            break;
        case Op::Abs:
            last = {std::abs(wholeOf(last)), nullptr};
            break;
        case Op::Not:
        case Op::Truth:
            last = {oneIf(isTrue(last) == (each->op == Op::Truth)), nullptr};
            break;
        case Op::Clock:
            break;
        case Op::And:
        case Op::Or:
            if (isTrue(last) == (each->op == Op::Or))
                each += static_cast<std::ptrdiff_t>(each->number);
            else
                last = stack[--count];
            break;
        case Op::Equal:
        case Op::Unequal:
            last = {oneIf(areEqual(stack[--count], last) == (each->op == Op::Equal)), nullptr};
            break;
        default:
            last = {combined(each->op, wholeOf(stack[--count]), wholeOf(last), scope), nullptr};
        }
    }
    return last;
}

Name clockText(std::int64_t ticks)
{
    const std::int64_t seconds = (std::max<std::int64_t>(ticks, 0) + kTicksPerSecond - 1) / kTicksPerSecond;
    const auto part = [](std::int64_t count) { return u':' + numeralOf(100 + count % 60).substr(1); };
    return seconds < 3600 ? numeralOf(seconds / 60) + part(seconds)
                          : numeralOf(seconds / 3600) + part(seconds / 60) + part(seconds);
}

} // namespace tsumiki::core
