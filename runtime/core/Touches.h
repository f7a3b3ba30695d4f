#pragma once

#include "Blueprint.h"
#include "Observer.h"

namespace tsumiki::core {

class World;

/// Each is there only in a game that has a touch to count it.
struct Tally {
    std::optional<std::int64_t> score;
    std::optional<int> lives;

    friend auto fieldsOf(Tally& tally) { return std::tie(tally.score, tally.lives); }
};

/// Whether an entity that has weight, or bounces, is far below any ground.
bool hasFallenOut(const Entities& entities, int slot);

/// What happens with no code when a seat's entity meets a kind that has a `Touch`, or falls out of the world.
class Touches {
public:
    explicit Touches(const Blueprint& game);

    const Tally& tally() const { return m_tally; }
    /// For all that met in the last move. Returns false once it has told `observer` that it failed.
    bool apply(World& world, Observer& observer);
    /// Call when every entity has gone.
    void forgetPlayers() { m_footings.clear(); }

    /// Whether what has been read could be a match of `game`.
    bool suits(const Blueprint& game) const;
    friend auto fieldsOf(Touches& touches) { return std::tie(touches.m_tally, touches.m_footings); }

private:
    /// Where a player goes back to when it is hurt, and the tick until which it cannot be hurt again.
    struct Footing {
        int id = 0;
        Vec3 home;
        int safeUntil = 0;

        friend auto fieldsOf(Footing& footing) { return std::tie(footing.id, footing.home, footing.safeUntil); }
    };

    void noteHome(const Entities& entities, int player);
    bool meet(World& world, int player, int thing, const Touch& touch, Observer& observer);
    void hurt(World& world, int player, Observer& observer);

    bool m_hasAny = false;
    bool m_hasHoles = false;
    Tally m_tally;
    /// By slot, up to the last that a player has had.
    std::vector<Footing> m_footings;
};

} // namespace tsumiki::core
