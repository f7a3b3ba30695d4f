#include "playtest/Playthrough.h"

namespace tsumiki::playtest {

Route playThrough(const core::World&, const GoalAnalysis&, std::uint64_t, const std::function<bool(int ticks)>&)
{
    return {};
}

} // namespace tsumiki::playtest
