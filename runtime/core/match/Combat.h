#pragma once

#include "core/match/Observer.h"

namespace tsumiki::core {

class World;

inline constexpr int kSwingTicks = 6;
inline constexpr int kFlinchTicks = 10;

struct Blow {
    int hits = 1;
    /// Whoever it strikes is knocked away from there.
    std::optional<Vec3> from = {};
};

/// Swings, shots and health.
class Combat {
public:
    /// An entity that has struck, or been struck. Its times are the ticks that are left.
    struct Fighter {
        int id = 0;
        int wounds = 0;
        int reload = 0;
        int swing = 0;
        int flinch = 0;
        Vec3 knock = {};
    };

    /// By slot.
    const std::map<int, Fighter>& fighters() const { return m_fighters; }
    /// A seat's go along through doors.
    int woundsOfSeat(int seat) const { return m_seatWounds[seat]; }

    /// After steering: knocks back whoever flinches, and begins the attacks of this tick.
    void act(World& world, Observer& observer);
    /// For the last move of each shot.
    void landShots(World& world, Observer& observer);
    /// Takes health from an entity with no seat, and removes it once it has none. `seat` is to blame.
    void wound(World& world, int slot, const Blow& blow, int seat, Observer& observer);
    /// Takes health from a player. Returns whether it has any left; if not, it has all of it again.
    bool withstands(Entities& entities, int player, const Blow& blow);
    void heal(int seat, int hits);
    /// Call when every entity has gone.
    void forgetEntities();

    void addTo(Hasher& hasher) const;
    bool isValid() const;
    template<typename Facts> void listFacts(Facts& facts)
    {
        facts.one(u"wounds", m_seatWounds);
        facts.each(u"fighter", m_fighters);
        facts.each(u"shot", m_shots);
    }
    friend auto fieldsOf(Combat& combat) { return std::tie(combat.m_fighters, combat.m_shots, combat.m_seatWounds); }

private:
    struct Shot {
        int slot = 0;
        int id = 0;
        int shooterId = 0;
        /// The shooter's, or `kNoSeat`.
        int seat = kNoSeat;
        int damage = 0;
        int ticksLeft = 0;
        Vec3 velocity = {};
    };

    Fighter& fighterIn(const Entities& entities, int slot);
    void flinch(Entities& entities, int slot, const Blow& blow);
    void attack(World& world, int slot, const std::vector<int>& players, Observer& observer);
    void shoot(World& world, int slot, const Attack& attack, std::optional<int> foe, Observer& observer);
    void strike(World& world, int slot, const Blow& blow, int seat, Observer& observer);
    /// Returns whether it has met anything.
    bool land(World& world, const Shot& shot, const std::vector<int>& players, Observer& observer);

    std::map<int, Fighter> m_fighters;
    std::vector<Shot> m_shots;
    std::array<int, kMaxSeats> m_seatWounds{};
};

} // namespace tsumiki::core
