#pragma once

#include "core/physics/Entities.h"

namespace tsumiki::core {

inline constexpr int kSwingTicks = 6;
inline constexpr int kFlinchTicks = 10;
/// At first. It slows to nothing over the flinch.
inline constexpr int kKnockSpeed = 220;

/// An entity that has struck, or been struck. Its times are the ticks that are left.
struct Fighter {
    int id = 0;
    int wounds = 0;
    int reload = 0;
    int swing = 0;
    int flinch = 0;
    Vec3 knock = {};
};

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

/// Swings, shots and wounds.
struct Fights {
    /// By slot.
    std::map<int, Fighter> fighters = {};
    std::vector<Shot> shots = {};
    /// A seat's go along through doors.
    std::array<int, kMaxSeats> seatWounds = {};

    /// Adds it if need be.
    Fighter& fighterIn(const Entities& entities, int slot);
    void heal(int seat, int hits);

    bool isValid() const;
    template<typename Facts> void listFacts(Facts& facts)
    {
        facts.one(u"wounds", seatWounds);
        facts.each(u"fighter", fighters);
        facts.each(u"shot", shots);
    }
};

} // namespace tsumiki::core
