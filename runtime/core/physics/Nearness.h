#pragma once

#include "core/physics/Space.h"

// How near entities are to one another.

namespace tsumiki::core {

/// A player this near to a solid thing touches it.
inline constexpr int kSkin = 20;

/// The middle of its underside.
Vec3 basePointOf(const Entities& entities, int slot);
/// The height of what is solid of it, or else of its body.
int statureOf(const Entities& entities, int slot);
/// The slots of the solid things that `player` touches, or that have just run into it, in order.
std::vector<int> solidsTouchedBy(int player, const Entities& entities, Space& space);
/// Those, and then the others that it met in the last move.
std::vector<int> thingsMetBy(int player, const Entities& entities, Space& space);
/// From the upright line through the middle of `hull` to an entity's outline. Nothing where that is more than `most`.
std::optional<int> gapTo(const Entities& entities, int slot, const Hull& hull, int most);
/// Nothing where the entity in `slot` is too far off for `player` to talk to.
std::optional<int> talkingDistance(const Entities& entities, int player, int slot);
/// Whether the entity in `slot`, were it at `hull`, would have a line to `target` that no wall or solid thing crosses.
/// It looks from its middle and from its top, so a low fence or a counter is not in the way.
bool isInSight(const Land& land, const Entities& entities, int slot, const Hull& hull, int target);

} // namespace tsumiki::core
