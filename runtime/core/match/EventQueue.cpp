#include "core/match/EventQueue.h"

namespace tsumiki::core {

const Step* stepOf(const Blueprint& game, const Run& run, int index)
{
    const Event* event = eventAt(game, *run.map, run.frame.event);
    return event && index >= 0 && index < std::ssize(event->steps) ? &event->steps[index] : nullptr;
}

void EventLog::noteBegun(int map, const EventPlace& event)
{
    constexpr std::size_t most = 64;
    if (begun.size() == most)
        begun.erase(begun.begin(), begun.begin() + most / 2);
    begun.push_back({map, event});
}

} // namespace tsumiki::core
