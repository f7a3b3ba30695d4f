#pragma once

#include "playtest/ReachabilityGraph.h"

#include <mutex>

namespace tsumiki::playtest {

/// A wide stretch of ground with nothing on it, which can be crossed either way. It is all one place to a search.
struct Clearing {
    Place place;
    std::vector<core::Cell> cells = {};
    /// Somewhere to stand in each stretch beside it that has to be searched cell by cell: round a thing, along a brink.
    std::vector<std::pair<Place, core::Vec3>> rims = {};
};

/// Those of one map.
class Clearings {
public:
    /// For a player of that kind on the present map.
    Clearings(const core::World& world, const core::Kind& player, const GoalAnalysis& goals);

    /// Null for a cell that is in none.
    const Clearing* at(core::Cell cell) const;
    /// That of the clearing there, or else of the cell.
    Place placeAt(const core::World& world, const core::Vec3& feet) const;

private:
    std::vector<Clearing> m_all;
    /// From 1.
    core::Grid m_numbers;
};

/// Works each map's out once, and keeps them for as long as it lasts. Any thread may ask.
class ClearingsCache {
public:
    explicit ClearingsCache(const GoalAnalysis& goals) : m_goals(goals) {}

    const Clearings& of(const core::World& world, const core::Kind& player);

private:
    const GoalAnalysis& m_goals;
    std::mutex m_mutex;
    std::map<Digest, Clearings> m_known;
};

} // namespace tsumiki::playtest
