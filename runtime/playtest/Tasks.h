#pragma once

#include "playtest/Footpaths.h"
#include "playtest/TaskProfile.h"

#include <unordered_map>

namespace tsumiki::playtest {

/// Something that a player may set out to do, as it was last seen.
struct Task {
    enum class Sort {
        Talk,
        Touch,
        Fight,
        GoNear,
        Press,
        Use,
        Equip,
        /// Onto a material.
        Tread,
        /// Over an edge of the map.
        Cross,
        Push,
        Wait,
        /// These two are done by being on its map, and by coming onto it.
        Look,
        Enter
    };

    Sort sort = Sort::Wait;
    const TaskProfile* profile = nullptr;
    /// The same whenever it is seen. Spawned things of one kind share one.
    Digest id = 0;
    /// `kNoMap` for one that can be done anywhere.
    int map = core::kNoMap;
    /// The thing that it is done to, or near.
    int slot = core::kNoSlot;
    /// The key or the material.
    int detail = 0;
    /// The place among the blueprint's items of the one that is used, equipped or bought.
    std::optional<int> item = {};
    std::optional<int> destination = {};
    /// Where it is done from, unless that is anywhere.
    std::optional<Footpaths::Stand> stand = {};
    /// Tells apart the states of the things that it depends on, which cannot be seen from another map.
    Digest looks = 0;
    /// Whether it is known to do nothing as things are.
    bool isIdle = false;
    bool isSpawned = false;
    /// Whether it can be done only after coming onto its map again.
    bool needsEntry = false;
    /// For waiting and pushing: whether there is a sign that it is called for.
    bool isCalledFor = false;

    bool isPurchase() const { return item && (sort == Sort::Talk || sort == Sort::Touch); }
    /// While this stays the same, so does which of its steps would run.
    Digest signatureIn(const core::World& world) const;
    Digest inputsIn(const core::World& world) const;
};

/// How near a player has to come to its thing, before the last steps or a fight.
inline constexpr int kGapToThing = 900;

/// Lists tasks. Their profiles last as long as it does.
class TaskFinder {
public:
    /// Those that `paths` lead to.
    std::vector<Task> tasksOf(const Rollout& rollout, const Footpaths& paths);

private:
    class Listing;

    std::unordered_map<Digest, TaskProfile> m_profiles;
};

} // namespace tsumiki::playtest
