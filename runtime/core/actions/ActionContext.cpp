#include "core/actions/ActionContext.h"

#include "core/physics/Nearness.h"
#include "core/rules/Things.h"

namespace tsumiki::core {

Target ActionContext::find(const Name& id) const
{
    if (id == kPlayerId)
        return {.map = world.mapIndex, .slot = player(), .isPlayer = true};
    Target target = id == kSelfId ? Target{.subject = run.listener.subject, .map = run.home}
                                  : Target{.subject = thingWithId(world, id), .map = world.mapIndex};
    if (target.map == world.mapIndex)
        target.slot = slotOf(world, target.subject);
    target.isPlayer = target.slot && world.entities.isPlayed(*target.slot);
    return target;
}

std::optional<int> ActionContext::player() const
{
    return playerOf(world.entities, run.seat);
}

std::optional<Vec3> ActionContext::placeOf(const Name& id) const
{
    const Target target = find(id);
    if (target.slot)
        return basePointOf(world.entities, *target.slot);
    if (id != kSelfId)
        return core::placeOf(world, target.subject);
    // A map or a material is wherever the player is.
    const bool isThingHere = target.subject > 0 && target.map == world.mapIndex;
    return isThingHere ? run.place : placeOf(kPlayerId);
}

} // namespace tsumiki::core
