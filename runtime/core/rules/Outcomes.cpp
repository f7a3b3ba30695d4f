#include "core/rules/Outcomes.h"

namespace tsumiki::core {

void decide(World& world, int seat, bool wins, Observer& observer)
{
    if (world.blueprint().meta.seats > 1)
        return world.flow.endRound(wins ? seat : 1 - seat);
    world.flow.endMatch(wins ? seat : kNoSeat);
    observer.endedMatch();
}

bool takeLife(World& world, int seat, Observer& observer)
{
    world.presentation.endDarkness();
    if (const Meta& meta = world.blueprint().meta; meta.seats == 1) {
        const std::int64_t left = world.variables.find(kLives).value_or(meta.lives) - 1;
        world.variables.set(kLives, left);
        if (left > 0)
            return true;
    }
    decide(world, seat, false, observer);
    return false;
}

void setVariable(World& world, std::u16string_view name, const Value& value, Observer& observer)
{
    world.variables.set(name, value);
    if (numberIn(value) <= 0)
        world.equipment.remove(name);
    if (name == kLives && numberIn(value) <= 0 && world.blueprint().meta.seats == 1)
        decide(world, 0, false, observer);
}

} // namespace tsumiki::core
