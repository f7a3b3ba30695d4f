#pragma once

#include "core/match/Blueprint.h"
#include "core/match/Combat.h"
#include "core/match/RespawnPoint.h"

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
    /// The `MatchFlow::age` until which it cannot be hurt again.
    int safeUntil(int player) const
    {
        return m_respawnPoints.contains(player) ? m_respawnPoints.at(player).safeUntil : 0;
    }
    /// Where it goes back to when it loses a life: `wanted`, or else where it is, or else where it lands.
    void setHome(World& world, int player, const Vec3& wanted);
    void noteSavePoint(World& world, int player, Subject subject);
    void sendHome(World& world, int player) { respawnPointOf(world, player).sendHome(world, player); }
    /// Forgets a saved home that the author has since left with no ground.
    void checkHome(World& world, int player);
    void forgetPlayer(int player) { m_respawnPoints.erase(player); }
    /// Call when every entity has gone.
    void forgetPlayers() { m_respawnPoints.clear(); }

    bool isValid() const;
    template<typename Facts> void listFacts(Facts& facts) { facts.each(u"footing", m_respawnPoints); }
    template<typename Visit> void forEachSubject(Visit visit)
    {
        for (auto& [slot, respawnPoint] : m_respawnPoints) {
            visit(respawnPoint.carrier);
            for (Subject& point : respawnPoint.savePoints)
                visit(point);
        }
    }
    friend auto fieldsOf(Touches& touches) { return std::tie(touches.m_respawnPoints); }

private:
    /// A player's first home is where it is first seen.
    RespawnPoint& respawnPointOf(World& world, int player);
    bool meet(World& world, int player, int thing, const Touch& touch, Observer& observer);
    void harm(World& world, int player, const Blow& blow, Observer& observer);

    bool m_hasAny = false;
    bool m_hasHoles = false;
    bool m_hasWeapons = false;
    /// By slot.
    std::map<int, RespawnPoint> m_respawnPoints;
};

} // namespace tsumiki::core
