#include "playtest/Guards.h"

#include <algorithm>

namespace tsumiki::playtest {
namespace {

/// From the branch at `index` to the end of its last block. Where a block may keep what follows from running, that is
/// the end of the event.
std::span<const core::Step> stepsDecidedAt(std::span<const core::Step> steps, int index)
{
    const core::Step& step = steps[index];
    // An `If`'s first block ends with a jump past its second.
    const int end = core::actionIf<core::action::If>(step.action) ? steps[step.targets.front() - 1].targets.front()
                                                                  : step.targets.back();
    const std::span<const core::Step> blocks = steps.subspan(index, end - index);
    const auto holdsUp = [](const core::Step& each) {
        return core::actionIf<core::action::Stop>(each.action) || core::actionIf<core::action::While>(each.action);
    };
    return std::ranges::any_of(blocks, holdsUp) ? steps.subspan(index) : blocks;
}

} // namespace

std::vector<Guard> guardsOf(const core::Event& event)
{
    std::vector<Guard> guards;
    if (!event.condition.constant())
        guards.push_back({&event.condition, event.steps});
    for (int index = 0; index < std::ssize(event.steps); ++index) {
        for (const core::Expression& condition : core::influenceOf(event.steps[index].action).reads) {
            if (!condition.constant())
                guards.push_back({&condition, stepsDecidedAt(event.steps, index)});
        }
    }
    return guards;
}

const core::Expression* amountOf(const core::Action& action)
{
    using namespace core::action;
    if (const auto* hurt = core::actionIf<Hurt>(action))
        return &hurt->hits;
    if (const auto* launch = core::actionIf<Launch>(action))
        return &launch->height;
    if (const auto* raise = core::actionIf<Raise>(action))
        return &raise->blocks;
    const auto* chance = core::actionIf<Chance>(action);
    return chance ? &chance->percent : nullptr;
}

} // namespace tsumiki::playtest
