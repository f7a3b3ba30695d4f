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

/// Where tries have stood, and where they have gone from there. To die and come back is not to go anywhere.
class ReachabilityGraph {
public:
    /// Returns its number, and whether it is new.
    std::pair<PlaceId, bool> add(const Place& place);
    std::optional<PlaceId> find(const Place& place) const;
    const Place& operator[](PlaceId id) const { return m_entries[id].place; }
    int count() const { return static_cast<int>(m_entries.size()); }

    void link(PlaceId from, PlaceId to);
    /// An exit is where a match begins or is won, where a door leads, or where a try could not be followed.
    void markExit(PlaceId id);
    void markHarm(PlaceId id);

    /// For each place, whether an exit can be reached from it.
    std::vector<bool> leadingOut(bool harmCounts) const;
    /// The places that lead neither to an exit nor to harm, in groups that hang together. The first of each was found
    /// first.
    std::vector<std::vector<PlaceId>> deadEnds() const;
    /// A number for each place, which it shares with those that it can both reach and be reached from.
    std::vector<int> components() const;

private:
    struct Entry {
        Place place;
        bool isExit = false;
        bool harms = false;
        std::vector<PlaceId> entrances = {};
    };

    std::vector<Entry> m_entries;
    std::unordered_map<Digest, PlaceId> m_ids;
};

} // namespace tsumiki::playtest
