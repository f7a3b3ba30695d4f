#include "desktop/rewind/Trace.h"

#include "common/Result.h"
#include "desktop/render/DrawList.h"
#include "protocol/Headers.h"

namespace tsumiki {

namespace {

template<typename Note>
void replaceNotes(std::map<int, Note>& notes, const std::map<int, Note>& fresh, int after, int upTo)
{
    notes.erase(notes.upper_bound(after), notes.upper_bound(upTo));
    notes.insert(fresh.begin(), fresh.end());
}

} // namespace

std::optional<int> Trace::lastChangeOf(const QString& variable, int tick) const
{
    const auto changesIt = [&](const auto& note) { return note.second.contains(variable); };
    const auto found = std::find_if(std::make_reverse_iterator(changes.upper_bound(tick)), changes.rend(), changesIt);
    return found == changes.rend() ? std::nullopt : std::optional(found->first);
}

void Trace::adopt(const Trace& part)
{
    replaceNotes(hashes, part.hashes, part.from, part.to);
    replaceNotes(effects, part.effects, part.from, part.to);
    replaceNotes(errors, part.errors, part.from, part.to);
    // What `start` events do is filed under 0.
    replaceNotes(events, part.events, part.from == 0 ? -1 : part.from, part.to);
    replaceNotes(changes, part.changes, part.from == 0 ? -1 : part.from, part.to);
    replaceNotes(path, part.path, part.from, part.to);
}

void Trace::forgetAfter(int tick)
{
    Trace nothing;
    nothing.from = tick;
    nothing.to = std::numeric_limits<int>::max();
    adopt(nothing);
}

Trace readTrace(const Json& header)
{
    const auto sent = wire::fromJson<wire::Trace>(header);
    require(sent.from >= 0 && sent.from <= sent.to && sent.to <= sent.rulesAt && sent.rulesAt <= core::kMaxCoordinate,
            "ticks");
    Trace trace;
    trace.from = sent.from;
    trace.to = sent.to;
    trace.rulesAt = sent.rulesAt;
    trace.isOver = sent.isOver;
    trace.isWon = sent.isWon;
    for (const auto& [step, hash] : sent.hashes)
        trace.hashes[step] = hash;
    for (const auto& [step, name] : sent.effects)
        trace.effects[step] = excerpt(name);
    constexpr qsizetype mostOwners = 4;
    constexpr qsizetype longestOwners = 1000;
    for (const auto& [step, owners] : sent.events)
        trace.events[step]
            = QStringList(owners.begin(), owners.end()).mid(0, mostOwners).join('\n').left(longestOwners);
    for (const auto& [step, variables] : sent.changes)
        trace.changes[step] = {variables.begin(), variables.end()};
    for (const auto& [step, x, y, z] : sent.path)
        trace.path[step] = QVector3D(x, y, z) / core::kBlock;
    const core::CellRect anyMap{0, 0, core::kMaxMapSide, core::kMaxMapSide};
    for (const auto& [step, map, column, row] : sent.cells) {
        require(step >= sent.from && step <= sent.to, "ticks");
        const core::Cell cell{column, row};
        trace.cells.push_back({step, map, anyMap.contains(cell) ? std::optional(cell) : std::nullopt});
    }
    trace.deaths = sent.deaths;
    return trace;
}

} // namespace tsumiki
