#pragma once

#include "playtest/Rollout.h"

namespace tsumiki::playtest {

/// Whether the player has a way to harm the entity in `slot`: a weapon, or landing on it.
bool canFight(const Rollout& rollout, int slot);

/// Fights it a second at a time. Where that hurts or does no harm, it looks ahead through ways to dodge first, and
/// takes the best. What has no health is only struck. Returns false where it has had to give up.
bool duel(Rollout& rollout, int slot, core::Random& random);

} // namespace tsumiki::playtest
