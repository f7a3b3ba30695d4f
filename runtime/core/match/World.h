#pragma once

#include "core/match/MatchState.h"
#include "core/physics/Space.h"
#include "core/terrain/CellIndex.h"

namespace tsumiki::core {

struct RestingMap;

struct MatchSetup {
    std::uint32_t seed = 0;
    bool hasCountdown = true;
    /// What is shown before a match does not.
    bool runsEvents = true;
};

/// Where the present map's height edits and entities are. Each is made when a `raise` first needs it, and lasts only
/// while events run.
struct RaisingIndex {
    std::optional<CellIndex> heightEdits;
    std::optional<CellIndex> entities;
};

/// One match, as a value: a copy goes on by itself to the same future, and costs little more than its entities. It is
/// the state, the game that it is a match of, and what the rules have worked out from those two. The rules themselves
/// are functions, in `core/rules`, `core/actions` and `core/tick`.
struct World : MatchState {
    World(std::shared_ptr<const Blueprint> blueprint, const MatchSetup& setup);

    const Blueprint& blueprint() const { return *game; }
    const Map& map() const { return ground.map(); }
    const Land& land() const { return ground.land(); }
    const Heightmap& heights() const { return ground.heights(); }
    /// An empty one for `kNoMap`.
    std::shared_ptr<const Map> mapAt(int index) const;
    /// Whether any event could run on the present map.
    bool hasEvents() const { return events.areOn && queue.triggers->hasEvents(); }
    /// What is solid, as things stand now.
    Space space();

    /// Adds those that it does not have yet, as they are at the start of a match.
    void declare(std::span<const Name> names);
    /// To the present ground, where the game does not give its size.
    void fitField();

    std::shared_ptr<const Blueprint> game;
    EventQueue queue;
    SolidIndex solids;
    RaisingIndex raising;
    /// The heights that an editor has changed since entities were last lifted out of them.
    CellRect editedCells;
    /// Where things were last found, by their numbers.
    mutable std::vector<int> slotHints;
    /// Those of the nearby maps that have been looked at, by their indices. Ask `restingMap`.
    mutable std::map<int, std::shared_ptr<const RestingMap>> restingMaps;
    /// Where the present map's middle is, from that of the map on which the players began to cross edges. Only what is
    /// drawn goes by it, and only by how it changes.
    Vec3 origin;
    /// Whether the events that are running are those at the start of a round, rather than a tick's.
    bool isBeginning = false;
};

/// Those that rest, those that are due, and the one that is in the middle of an action.
template<typename Visit> void forEachRun(World& world, Visit visit)
{
    EventQueue& queue = world.queue;
    for (Run& run : world.events.runs)
        visit(run);
    for (std::size_t index = queue.next; index < queue.due.size(); ++index)
        visit(queue.due[index]);
    if (queue.active)
        visit(*queue.active);
}

/// Players and enemies then stand still, and only events move them.
inline bool isInScene(const World& world)
{
    return world.events.isInScene;
}

} // namespace tsumiki::core
