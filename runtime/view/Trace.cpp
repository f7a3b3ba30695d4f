#include "Trace.h"

#include "DrawList.h"
#include "Result.h"

namespace tsumiki {

namespace {

template<typename Note>
void replaceNotes(std::map<int, Note>& notes, const std::map<int, Note>& fresh, int after, int upTo)
{
    notes.erase(notes.upper_bound(after), notes.upper_bound(upTo));
    notes.insert(fresh.begin(), fresh.end());
}

} // namespace

void Trace::adopt(const Trace& part)
{
    replaceNotes(hashes, part.hashes, part.from, part.to);
    replaceNotes(effects, part.effects, part.from, part.to);
    replaceNotes(errors, part.errors, part.from, part.to);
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
    Trace trace;
    trace.from = header.at("from");
    trace.to = header.at("to");
    trace.isOver = header.at("isOver");
    require(trace.from >= 0 && trace.from <= trace.to && trace.to <= core::kMaxCoordinate, "ticks");
    for (const Json& note : header.at("hashes"))
        trace.hashes[note.at(0)] = note.at(1).get<QString>();
    for (const Json& note : header.at("effects"))
        trace.effects[note.at(0)] = excerpt(note.at(1).get<QString>());
    for (const Json& note : header.at("path"))
        trace.path[note.at(0)] = QVector3D(note.at(1), note.at(2), note.at(3)) / core::kBlock;
    return trace;
}

} // namespace tsumiki
