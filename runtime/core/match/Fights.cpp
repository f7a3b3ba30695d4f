#include "core/match/Fights.h"

#include <algorithm>

namespace tsumiki::core {

Fighter& Fights::fighterIn(const Entities& entities, int slot)
{
    Fighter& fighter = fighters[slot];
    if (!entities.holds(slot, fighter.id))
        fighter = {.id = entities.at(Column::Id, slot)};
    return fighter;
}

void Fights::heal(int seat, int hits)
{
    seatWounds[seat] = std::max(seatWounds[seat] - hits, 0);
}

bool Fights::isValid() const
{
    const auto isValidFighter = [](const std::pair<const int, Fighter>& each) {
        const Fighter& it = each.second;
        return it.id > 0 && isCount(it.wounds) && isCount(it.reload) && isCount(it.swing) && isCount(it.flinch)
            && it.flinch <= kFlinchTicks && isWithin(it.knock, kKnockSpeed);
    };
    const auto isValidShot = [](const Shot& it) {
        return it.id > 0 && it.seat >= kNoSeat && it.seat < kMaxSeats && isCount(it.damage) && isCount(it.ticksLeft)
            && isWithin(it.velocity, kMaxSpeed);
    };
    return std::all_of(fighters.begin(), fighters.end(), isValidFighter)
        && std::all_of(shots.begin(), shots.end(), isValidShot)
        && std::all_of(seatWounds.begin(), seatWounds.end(), isCount);
}

} // namespace tsumiki::core
