#include "core/match/EventQueue.h"

#include <algorithm>

namespace tsumiki::core {

const Step* stepOf(const Blueprint& game, const Run& run, int index)
{
    const Event* event = eventAt(game, *run.map, run.frame.event);
    return event && index >= 0 && index < std::ssize(event->steps) ? &event->steps[index] : nullptr;
}

bool isInScene(const Blueprint& game, const Run& run)
{
    const auto isInside = [&](const Run::Frame& frame) {
        const Event* event = eventAt(game, *run.map, frame.event);
        return event && frame.next > 0 && frame.next <= std::ssize(event->steps)
            && event->steps[frame.next - 1].isInScene;
    };
    return isInside(run.frame) || std::any_of(run.callers.begin(), run.callers.end(), isInside);
}

void EventLog::noteBegun(int map, const EventPlace& event)
{
    constexpr std::size_t most = 64;
    if (begun.size() == most)
        begun.erase(begun.begin(), begun.begin() + most / 2);
    begun.push_back({map, event});
}

} // namespace tsumiki::core
