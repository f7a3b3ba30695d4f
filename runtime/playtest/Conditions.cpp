#include "playtest/Conditions.h"

namespace tsumiki::playtest {
namespace {

using Op = core::Expression::Op;

} // namespace

bool Threshold::holdsFor(std::int64_t actual) const
{
    switch (comparison) {
    case Op::Equal:
        return actual == value;
    case Op::Unequal:
        return actual != value;
    case Op::Less:
        return actual < value;
    case Op::AtMost:
        return actual <= value;
    case Op::More:
        return actual > value;
    default:
        return actual >= value;
    }
}

ConditionParts::ConditionParts(const core::Expression& condition)
{
    const std::vector<core::Expression::Instruction>& code = condition.code();
    // Past its end, the result is taken as true or false.
    const auto opAt = [&](std::size_t index) { return index < code.size() ? code[index].op : Op::Truth; };
    for (std::size_t at = 0; at < code.size(); ++at) {
        const Op op = opAt(at);
        const Op next = opAt(at + 1);
        if (op == Op::Variable && next == Op::Number && opAt(at + 2) >= Op::Equal) {
            thresholds.push_back({code[at].name, opAt(at + 2), code[at + 1].number});
            at += 2;
        } else if (op == Op::Variable && next == Op::Not) {
            thresholds.push_back({code[at++].name, Op::Equal, 0});
        } else if (op == Op::Variable && (next == Op::And || next == Op::Or || next == Op::Truth)) {
            thresholds.push_back({code[at].name, Op::Unequal, 0});
        } else if (op != Op::And && op != Op::Truth) {
            isPlain = false;
            if (op == Op::Variable)
                others.push_back(code[at].name);
        }
    }
}

} // namespace tsumiki::playtest
