#pragma once

#include "playtest/GoalAnalysis.h"

namespace tsumiki::playtest {

/// What reading the events that a task sets off tells of it.
struct TaskProfile {
    /// The conditions that read only lasting variables, those that read things, and the thresholds of all but the
    /// first.
    std::vector<const core::Expression*> conditions = {};
    std::vector<const core::Expression*> conditionsOnThings = {};
    std::vector<Threshold> thresholds = {};
    /// The lasting variables that go into what it writes, or into what it compares a typed text with.
    std::set<core::Name> inputs = {};
    /// The ids of the things whose distance from the player it reads.
    std::set<core::Name> landmarks = {};
    /// The maps that it may lead to.
    std::set<int> destinations = {};
    std::vector<const core::action::Shop*> shops = {};
    /// Those of its events that do anything, and how many of those run only once.
    int events = 0;
    int onceEvents = 0;
    /// The longest that one of them takes to come round, in ticks.
    int period = 0;
    bool wins = false;
    bool heals = false;
    /// Whether it has consequences but healing and leading to another map.
    bool doesMore = false;
    /// Whether it puts the player elsewhere on its map.
    bool warps = false;
    bool isChancy = false;
    bool readsDistance = false;
    bool readsEquipment = false;

    /// Takes in an event, unless it has no consequences. Where `ownerCounts`, taking its own thing away is one.
    void add(const core::Event& event, bool ownerCounts, const core::Blueprint& game, const GoalAnalysis& goals);
};

} // namespace tsumiki::playtest
