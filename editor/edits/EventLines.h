#pragma once

#include "project/actions/EventParts.h"

#include <optional>

// Rearranging a list of events. A line is an event, an action or a choice, and a list holds lines of one sort.

namespace tsumiki {

enum class LineSort { Event, Action, Choice };

/// A place between the lines of one list, which need not be there yet.
struct Gap {
    EventPath list;
    std::size_t index = 0;

    bool operator==(const Gap&) const = default;
};

LineSort sortOfList(const EventPath& list);
inline LineSort sortOfLine(const EventPath& line)
{
    return sortOfList(line.parent_pointer());
}
Gap gapBefore(const EventPath& line);
Gap gapAtEnd(const Json& events, const EventPath& list);
/// Whether `inner` is `outer`, or lies inside it.
bool isInside(const EventPath& inner, const EventPath& outer);

/// Returns the path of the last.
EventPath insertLines(Json& events, const Gap& gap, const Json& lines);
/// An `ask` keeps its last choice.
void removeLines(Json& events, std::vector<EventPath> lines);
/// Returns where it has got to. Nothing, changing nothing, for a gap inside the line or of another sort.
std::optional<EventPath> moveLine(Json& events, const EventPath& line, Gap gap);
/// The next gap up or down the page, into and out of blocks.
std::optional<Gap> neighbouringGap(const Json& events, const EventPath& line, bool isDownward);
/// Has a new `say` or `ask` spoken by whoever speaks last above `gap`: it gets that name and that face.
void keepLastSpeaker(Json& action, const Json& events, const Gap& gap);
/// The scene that `line` is or lies in, or else its event.
EventPath sceneOrEventOf(const Json& events, EventPath line);
/// Whether an event or an action has an `else` to show.
bool mayHaveElse(const Json& line);

} // namespace tsumiki
