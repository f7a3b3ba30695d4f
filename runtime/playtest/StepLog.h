#pragma once

#include "playtest/SearchNodes.h"

namespace tsumiki::playtest {

/// A step that a try took, and where to find the match after it.
struct Suspect {
    std::shared_ptr<const TakenStep> taken;
    Lead lead;
};

/// Keeps some of the times that each step was taken. There may be a win after one of them, and none after another.
class StepLog {
public:
    struct Entry {
        /// In the order in which they were found, each in other circumstances.
        std::vector<Suspect> samples = {};
        Suspect riskiest = {};
        /// That which left the most to spend.
        Suspect richest = {};
    };

    StepLog(const core::Blueprint& game, const GoalAnalysis& goals);

    /// Returns whether it is the first of its sort with that thing, unless it is a drop or a minor one.
    bool add(const std::shared_ptr<const TakenStep>& taken, NodeId node, const Route& route);
    const std::deque<Entry>& entries() const { return m_entries; }
    /// How many things have an event that spends something which matters, and have not been seen to.
    int awaitedCount() const { return static_cast<int>(m_awaited.size()); }

private:
    std::deque<Entry> m_entries;
    std::unordered_map<Digest, int> m_indices;
    /// Each is a map, and a place among its things.
    std::set<std::pair<int, int>> m_awaited;
};

/// The same for each time that a step is taken, whatever the circumstances.
Digest identityOf(const TakenStep& taken);

} // namespace tsumiki::playtest
