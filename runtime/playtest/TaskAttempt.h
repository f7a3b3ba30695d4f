#pragma once

#include "playtest/Conversation.h"
#include "playtest/Tasks.h"

namespace tsumiki::playtest {

struct Attempt {
    /// There is at least one.
    Endings endings = Endings();
    /// Whether it has got as far as doing it, and has not had to give up a fight.
    bool isDone = false;
};

/// Walks to a task and does it, in copies of `from`, of which `paths` were made. On the way it drinks potions, answers
/// questions and fights whatever comes too near. What looking ahead costs is added to `ticks`.
Attempt attemptTask(const Task& task, const Rollout& from, const Footpaths& paths, const Hopes& hopes,
                    core::Random& random, std::int64_t& ticks);

} // namespace tsumiki::playtest
