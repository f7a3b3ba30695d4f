#pragma once

#include "playtest/Rollout.h"

namespace tsumiki::playtest {

/// Before an answer, so that whoever watches can read the question.
inline constexpr int kTicksToThink = 31;

/// Every answer to a message that is no shop: each choice, or each text that is worth typing.
std::vector<Gesture> answersTo(const core::World& world, const GoalAnalysis& goals);

/// What is hoped for from a conversation, which may be a single question or a whole battle by menu.
struct Hopes {
    /// An ending of this merit is good enough to stop looking for a better.
    static constexpr int kGoodEnough = 30;

    std::function<int(const core::World& ending)> meritOf;
    /// The place among the blueprint's items of one to buy, if a shop opens.
    std::optional<int> purchase = {};
};

struct Endings {
    /// The best first.
    std::vector<Rollout> all = {};
    /// Whether it can cost a life, as some answers may.
    bool canKill = false;
};

/// Looks ahead through the answers to the question that `rollout` is being asked, and to those that follow. Returns
/// copies of it that have given the best few. What looking ahead costs is added to `ticks`.
Endings converse(const Rollout& rollout, const Hopes& hopes, core::Random& random, std::int64_t& ticks);

} // namespace tsumiki::playtest
