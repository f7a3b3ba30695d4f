#pragma once

#include "playtest/Atlas.h"
#include "playtest/Route.h"

#include <deque>

namespace tsumiki::playtest {

using CampId = int;
inline constexpr CampId kNoCamp = -1;

/// A moment of a match that later tries set out from.
struct Camp {
    CampId parent = kNoCamp;
    /// From its parent.
    Route route = {};
    core::Vec3 feet = {};
    /// Where its player last stood.
    PlaceId place = kNowhere;
    int chapter = 0;
    int ticks = 0;
    /// The hits that its player can still take.
    int vigour = 0;
    bool isOnFoot = false;
    bool isSurveyed = false;
    /// Whether it is the first at its place.
    bool isPioneer = false;
    /// Whether anything but open ground is beside it.
    bool isAtBrink = false;
    /// Whether a healthier or a much earlier one has taken its place.
    bool isOutdone = false;
};

/// Keeps the camps. Past its share of memory it lets go of some of their matches, which their routes make again.
class Camps {
public:
    /// A match as it was written, and the route on from there.
    struct Recipe {
        std::shared_ptr<const core::Bytes> match;
        Route route;
    };

    explicit Camps(std::size_t mostBytes) : m_mostBytes(mostBytes) {}

    CampId add(Camp camp, core::Bytes match);
    void keep(CampId id, core::Bytes match);
    Camp& operator[](CampId id) { return m_entries[id].camp; }
    const Camp& operator[](CampId id) const { return m_entries[id].camp; }
    int count() const { return static_cast<int>(m_entries.size()); }

    Recipe recipeFor(CampId id) const;
    /// From the start.
    Route routeTo(CampId id) const { return routeBetween(0, id); }

private:
    struct Entry {
        Camp camp;
        std::shared_ptr<const core::Bytes> match = {};
    };

    Route routeBetween(CampId ancestor, CampId id) const;

    std::deque<Entry> m_entries;
    /// Those that have their match, but for the first, which always has.
    std::vector<CampId> m_kept;
    std::size_t m_bytes = 0;
    std::size_t m_mostBytes;
    core::Random m_random;
};

} // namespace tsumiki::playtest
