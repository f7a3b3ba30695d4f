#pragma once

#include "Blueprint.h"
#include "Combat.h"

namespace tsumiki::core {

/// Whether an entity that has weight, or bounces, is far below any ground.
bool hasFallenOut(const Entities& entities, int slot);

/// What a kind's `Touch` does to the players that meet it, and what becomes of a player that is hurt.
class Touches {
public:
    explicit Touches(const Blueprint& game);

    /// For all that met in the last move. Returns false once it has told `observer` that it failed.
    bool apply(World& world, Observer& observer);
    /// Takes health or else a life, unless the player has only just been hurt.
    void hurt(World& world, int player, const Blow& blow, Observer& observer);
    /// The tick until which it cannot be hurt again.
    int safeUntil(int player) const { return player < std::ssize(m_footings) ? m_footings[player].safeUntil : 0; }
    /// Where it goes back to when it loses a life.
    void setHome(const Entities& entities, int player, const Vec3& home) { footingOf(entities, player).home = home; }
    /// Call when every entity has gone.
    void forgetPlayers() { m_footings.clear(); }

    bool makesSense() const;
    friend auto fieldsOf(Touches& touches) { return std::tie(touches.m_footings); }

private:
    struct Footing {
        int id = 0;
        Vec3 home;
        int safeUntil = 0;

        friend auto fieldsOf(Footing& footing) { return std::tie(footing.id, footing.home, footing.safeUntil); }
    };

    /// A player's first home is where it is first seen.
    Footing& footingOf(const Entities& entities, int player);
    bool meet(World& world, int player, int thing, const Touch& touch, Observer& observer);
    void harm(World& world, int player, const Blow& blow, Observer& observer);

    bool m_hasAny = false;
    bool m_hasHoles = false;
    bool m_hasWeapons = false;
    /// By slot, up to the last that a player has had.
    std::vector<Footing> m_footings;
};

} // namespace tsumiki::core
