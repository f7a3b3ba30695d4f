#pragma once

#include "core/rules/Stats.h"
#include "playtest/SearchArchive.h"

namespace tsumiki::playtest {

/// One try: a match that tells the archive where it gets to. A copy goes on by itself.
class Rollout {
public:
    /// It counts its ticks, and its copies', in `ticks`. With no `bearing`, this is the start.
    Rollout(SearchArchive& archive, core::World world, const SearchArchive::Bearing& bearing, std::int64_t& ticks);
    /// One that tells no archive. It has no progress, group or nodes, and cannot be asked what is wanted or reached.
    Rollout(const GoalAnalysis& goals, core::World world, std::int64_t& ticks);

    /// One tick, and then any scenes and messages that ask nothing. Returns false once what it was doing has lost its
    /// point: it has been hurt, is asked something, is on another map, or cannot go on.
    bool act(const Gesture& gesture);
    /// These two do just what they are given, messages and all. Returns whether the match goes on.
    bool tick(const Gesture& gesture);
    void follow(const Route& route);
    /// A tick of a match that is only looked ahead in.
    bool probe(core::World& world, const Gesture& gesture) const;

    /// From now on it makes no nodes. The steps that it takes are still logged.
    void setAside() { m_isAside = true; }

    bool canGoOn() const { return !m_isOver && !m_world.dialogue.shown(); }
    /// Whether its search has an aim, and some try has met that. It then stops.
    bool isAimMet() const { return m_archive && m_archive->setup().aim && m_archive->isWon(); }
    /// Whether a try that got there on foot, as this one is now, would make a node.
    bool wants(const core::Vec3& feet) const;
    bool isReached(int slot) const;
    /// Groups are numbered as they are found.
    int group() const { return m_bearing.group; }
    int nodes() const { return m_nodes; }
    int discoveries() const { return m_discoveries; }

    const core::World& world() const { return m_world; }
    const core::Entities& entities() const { return m_world.entities; }
    const GoalAnalysis& goals() const { return *m_goals; }
    /// Since its last node, or else its beginning.
    const Route& route() const { return m_route; }
    const Role& roleOf(int slot) const { return goals().roleOf(m_world.mapIndex, entities(), slot); }
    const ProgressKey& progress() const { return *m_progress; }
    // These are the player's, as it last was.
    int slot() const { return m_slot; }
    const core::Kind& kind() const
    {
        return m_present.changed() ? *m_present.changed() : m_world.blueprint().kinds[m_kind];
    }
    int leapCells() const { return m_present.changed() ? cellsOfLeap(kind()) : goals().leapOf(m_kind); }
    const core::Vec3& feet() const { return m_feet; }
    bool isGrounded() const { return m_isGrounded; }
    int rise() const { return m_rise; }
    int vigour() const { return m_vigour; }
    /// That which it is in, if any.
    const Clearing* clearing() const;
    /// The moving thing that it touches, if any.
    std::optional<int> lift();

private:
    struct Moment {
        int map = 0;
        core::Vec3 feet;
        int safeUntil = 0;
    };

    /// Returns whether there is a player.
    bool readPlayer();
    void noteEnd();
    void noteIncidents(const Gesture& gesture, const Moment& before, bool isWeaker);
    void noteMeetings();
    void noteProgress(bool isLaunched);
    void noteSighting(const SearchArchive::Sighting& sighting);

    SearchArchive* m_archive = nullptr;
    const GoalAnalysis* m_goals;
    std::int64_t* m_ticks;
    core::World m_world;
    SearchArchive::Bearing m_bearing;
    /// Since the bearing's node.
    Route m_route;
    std::shared_ptr<const ProgressKey> m_progress;
    Digest m_pulse = 0;
    bool m_isProgressInDoubt = false;
    std::optional<Place> m_place;
    const Clearings* m_clearings = nullptr;
    bool m_isOver = false;
    bool m_isAside = false;
    int m_nodes = 0;
    int m_discoveries = 0;

    int m_slot = 0;
    int m_kind = 0;
    core::PresentKind m_present;
    core::Vec3 m_feet;
    bool m_isGrounded = false;
    int m_rise = 0;
    int m_vigour = 0;
};

/// The hits that the first seat's player, which is in `slot`, can still take.
int vigourOf(const core::World& world, int slot);
/// Of the first seat's walker.
std::optional<int> playerIn(const core::World& world);

} // namespace tsumiki::playtest
