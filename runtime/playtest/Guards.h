#pragma once

#include "core/match/Blueprint.h"

#include <set>

// What decides the course of an event, as far as reading it tells.

namespace tsumiki::playtest {

/// A condition, and the steps that it decides on. It refers to its event's own members.
struct Guard {
    const core::Expression* condition = nullptr;
    std::span<const core::Step> steps = {};
};

/// Its own condition comes first. Those that are plain numbers are left out.
std::vector<Guard> guardsOf(const core::Event& event);
/// The amount that an action goes by, where that can decide what comes of it. Null for any other.
const core::Expression* amountOf(const core::Action& action);

/// Visits `steps`, and those of the named events that they run.
template<typename Visitor>
void forEachStep(const core::Blueprint& game, std::span<const core::Step> steps, Visitor visit)
{
    std::set<int> seen;
    for (std::vector<std::span<const core::Step>> left{steps}; !left.empty();) {
        const std::span<const core::Step> block = left.back();
        left.pop_back();
        for (const core::Step& step : block) {
            visit(step);
            const auto* run = core::actionIf<core::action::Run>(step.action);
            const std::optional<int> named = run ? game.eventNamed(run->event) : std::nullopt;
            if (named && seen.insert(*named).second)
                left.emplace_back(game.namedEvents[*named].steps);
        }
    }
}

} // namespace tsumiki::playtest
