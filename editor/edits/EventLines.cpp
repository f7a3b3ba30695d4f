#include "editor/edits/EventLines.h"

namespace tsumiki {
namespace {

/// In the order of the page, but for those inside `skipped`.
void addGaps(const Json& events, const EventPath& list, const EventPath& skipped, std::vector<Gap>& gaps)
{
    const std::size_t count = gapAtEnd(events, list).index;
    for (std::size_t index = 0; index < count; ++index) {
        gaps.push_back({list, index});
        const EventPath path = list / index;
        const Json& line = events[path];
        const bool isAction = sortOfList(list) == LineSort::Action;
        if (path == skipped)
            continue;
        if (const char* block = isAction ? actionTypeOf(line)->blockKey() : "do")
            addGaps(events, path / block, skipped, gaps);
        if (mayHaveElse(line))
            addGaps(events, path / "else", skipped, gaps);
    }
    gaps.push_back({list, count});
}

/// `path` once the line at `removed`, which it is not inside, has gone.
EventPath afterRemoving(const EventPath& removed, const EventPath& path)
{
    if (path.empty())
        return path;
    if (path.parent_pointer() == removed.parent_pointer() && gapBefore(path).index > gapBefore(removed).index)
        return path.parent_pointer() / (gapBefore(path).index - 1);
    return afterRemoving(removed, path.parent_pointer()) / path.back();
}

void eraseLine(Json& events, const EventPath& line)
{
    const EventPath list = line.parent_pointer();
    events[list].erase(gapBefore(line).index);
    if (!list.empty() && list.back() == "else" && events[list].empty())
        events[list.parent_pointer()].erase("else");
}

} // namespace

LineSort sortOfList(const EventPath& list)
{
    return list.empty() ? LineSort::Event : list.back() == "choices" ? LineSort::Choice : LineSort::Action;
}

Gap gapBefore(const EventPath& line)
{
    return {line.parent_pointer(), std::stoul(line.back())};
}

Gap gapAtEnd(const Json& events, const EventPath& list)
{
    return {list, events.contains(list) ? events[list].size() : 0};
}

bool isInside(const EventPath& inner, const EventPath& outer)
{
    return (inner.to_string() + '/').starts_with(outer.to_string() + '/');
}

EventPath insertLines(Json& events, const Gap& gap, const Json& lines)
{
    Json& list = events[gap.list];
    if (list.is_null())
        list = Json::array();
    list.insert(list.begin() + static_cast<std::ptrdiff_t>(gap.index), lines.begin(), lines.end());
    return gap.list / (gap.index + lines.size() - 1);
}

void removeLines(Json& events, std::vector<EventPath> lines)
{
    while (!lines.empty()) {
        const EventPath line = lines.back();
        lines.pop_back();
        if (sortOfLine(line) == LineSort::Choice && events[line.parent_pointer()].size() == 1)
            continue;
        std::erase_if(lines, [&](const EventPath& other) { return isInside(other, line); });
        for (EventPath& other : lines)
            other = afterRemoving(line, other);
        eraseLine(events, line);
    }
}

std::optional<EventPath> moveLine(Json& events, const EventPath& line, Gap gap)
{
    const bool isOwnList = gap.list == line.parent_pointer();
    if (isInside(gap.list, line) || sortOfList(gap.list) != sortOfLine(line)
        || (sortOfLine(line) == LineSort::Choice && !isOwnList))
        return std::nullopt;
    gap = {afterRemoving(line, gap.list), gap.index - (isOwnList && gap.index > gapBefore(line).index ? 1 : 0)};
    const Json moved = Json::array({events[line]});
    eraseLine(events, line);
    return insertLines(events, gap, moved);
}

std::optional<Gap> neighbouringGap(const Json& events, const EventPath& line, bool isDownward)
{
    std::vector<Gap> gaps;
    addGaps(events, EventPath(), line, gaps);
    std::erase_if(gaps, [&](const Gap& gap) {
        return sortOfList(gap.list) != sortOfLine(line)
            || (sortOfLine(line) == LineSort::Choice && gap.list != line.parent_pointer());
    });
    // The gap after its own is where it is too.
    const std::ptrdiff_t next
        = std::find(gaps.begin(), gaps.end(), gapBefore(line)) - gaps.begin() + (isDownward ? 2 : -1);
    return next >= 0 && next < std::ssize(gaps) ? std::optional(gaps[next]) : std::nullopt;
}

void keepLastSpeaker(Json& action, const Json& events, const Gap& gap)
{
    const auto isSpeech = [](const Json& line) { return line.contains("say") || line.contains("ask"); };
    std::vector<Gap> gaps;
    addGaps(events, EventPath(), EventPath(), gaps);
    const auto last
        = std::find_if(std::make_reverse_iterator(std::ranges::find(gaps, gap)), gaps.rend(), [&](const Gap& above) {
              return events.contains(above.list / above.index) && isSpeech(events[above.list / above.index]);
          });
    if (!isSpeech(action) || last == gaps.rend())
        return;
    for (const char* key : {"name", "face"}) {
        if (const Json& speech = events[last->list / last->index]; speech.contains(key))
            action[key] = speech[key];
    }
}

EventPath sceneOrEventOf(const Json& events, EventPath line)
{
    while (sortOfLine(line) != LineSort::Event && !events[line].contains("scene"))
        line = line.parent_pointer().parent_pointer();
    return line;
}

bool mayHaveElse(const Json& line)
{
    // A choice's `if` only says when it is offered.
    if (line.contains("text"))
        return false;
    const bool isEvent = line.contains("on");
    return isEvent ? !line.value("if", Json()).empty() || !line.value("else", Json()).empty()
                   : actionTypeOf(line) && actionTypeOf(line)->blocks == ActionType::Blocks::DoAndElse;
}

} // namespace tsumiki
