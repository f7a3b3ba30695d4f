#pragma once

#include "playtest/ProgressKey.h"

#include <unordered_map>

namespace tsumiki::playtest {

/// Somewhere to stand: a cell, at a height in half blocks.
struct Place {
    /// On the present map. A game with none has cells all the same.
    static Place of(const core::World& world, const core::Vec3& feet);
    Digest digest() const { return digestOf({map, cell.column, cell.row, level}); }

    int map = core::kNoMap;
    core::Cell cell;
    int level = 0;

    bool operator==(const Place&) const = default;
};

using PlaceId = int;
inline constexpr PlaceId kNowhere = -1;

/// Where tries have stood, and from where they have found a way to the start, to a win or to harm.
class ReachabilityGraph {
public:
    /// Returns its number, and whether it is new.
    std::pair<PlaceId, bool> add(const Place& place);
    std::optional<PlaceId> find(const Place& place) const;
    const Place& operator[](PlaceId id) const { return m_entries[id].place; }
    int count() const { return static_cast<int>(m_entries.size()); }

    /// These two return whether any place has a way out that had none.
    bool link(PlaceId from, PlaceId to);
    bool markWayOut(PlaceId from);
    bool hasWayOut(PlaceId id) const { return m_entries[id].hasWayOut; }
    /// The places with none, in groups that hang together. The first of each was found first.
    std::vector<std::vector<PlaceId>> deadEnds() const;

private:
    struct Entry {
        Place place;
        bool hasWayOut = false;
        /// Kept only while it has no way out.
        std::vector<PlaceId> entrances = {};
    };

    std::vector<Entry> m_entries;
    std::unordered_map<Digest, PlaceId> m_ids;
};

} // namespace tsumiki::playtest
