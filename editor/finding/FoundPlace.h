#pragma once

#include "editor/finding/NamedPart.h"
#include "project/model/References.h"

namespace tsumiki {

/// One row of what Find or "Where is it used?" lists.
struct FoundPlace {
    /// What is there, as in "Take 1 from keys".
    QString sentence = {};
    /// As in "gate, on cave". Empty where the sentence says it all.
    QString where = {};
    /// Only its file and its place there, or its owner and its part, count.
    Reference place = Reference();
    /// Of a thing as it stands on that map, rather than of its events.
    ThingId thing = ThingId::None;
    /// Where the row is that part itself.
    std::optional<NamedPart> part = {};

    /// Empty for what is on no map.
    QString map() const { return place.file.startsWith(kMapFolder) ? nameAt(place.file) : QString(); }
    /// Both texts as one.
    QString text() const { return where.isEmpty() ? sentence : fill(Text::tr("%1: %2"), where, sentence); }
};

using FoundPlaces = std::vector<FoundPlace>;

} // namespace tsumiki
