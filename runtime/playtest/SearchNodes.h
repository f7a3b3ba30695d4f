#pragma once

#include "playtest/StepWatcher.h"

#include <deque>

namespace tsumiki::playtest {

using NodeId = int;
inline constexpr NodeId kNoNode = -1;

/// A moment of a match that later tries set out from.
struct SearchNode {
    NodeId parent = kNoNode;
    /// From its parent.
    Route route = {};
    core::Vec3 feet = {};
    core::Cell cell = {};
    StepWatcher steps = {};
    /// Where its player last stood.
    PlaceId place = kNowhere;
    int group = 0;
    int ticks = 0;
    /// The hits that its player can still take.
    int vigour = 0;
    bool isOnFoot = false;
    bool isInClearing = false;
    /// Since it stood at its place.
    bool hasDied = false;
    bool wasMoved = false;
    bool isSurveyed = false;
    /// Whether it is the first at its place.
    bool isPioneer = false;
    /// Whether anything but open ground is beside it.
    bool isAtBrink = false;
    /// Whether a healthier or a much earlier one has taken its place.
    bool isOutdone = false;
};

/// The way to a match: a node, and the route on from it.
struct Lead {
    NodeId node = kNoNode;
    Route route = {};
};

/// Keeps the nodes. Past its share of memory it lets go of some of their matches, which their routes make again.
class SearchNodes {
public:
    /// A match as it was written, and the route on from there.
    struct Recipe {
        std::shared_ptr<const core::Bytes> match;
        Route route;
    };

    explicit SearchNodes(std::size_t mostBytes) : m_mostBytes(mostBytes) {}

    NodeId add(SearchNode node, core::Bytes match);
    void keep(NodeId id, core::Bytes match);
    SearchNode& operator[](NodeId id) { return m_entries[id].node; }
    const SearchNode& operator[](NodeId id) const { return m_entries[id].node; }
    int count() const { return static_cast<int>(m_entries.size()); }

    Recipe recipeFor(NodeId id) const;
    /// For the match at that tick on the way to `lead`.
    Recipe recipeFor(const Lead& lead, int tick) const;
    /// From the start.
    Route routeTo(NodeId id) const { return routeBetween(0, id); }

private:
    struct Entry {
        SearchNode node;
        std::shared_ptr<const core::Bytes> match = {};
    };

    Route routeBetween(NodeId ancestor, NodeId id) const;

    std::deque<Entry> m_entries;
    /// Those that have their match, but for the first, which always has.
    std::vector<NodeId> m_kept;
    std::size_t m_bytes = 0;
    std::size_t m_mostBytes;
    core::Random m_random;
};

} // namespace tsumiki::playtest
