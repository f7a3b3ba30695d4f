#pragma once

#include "playtest/Rollout.h"

namespace tsumiki::playtest {

/// Tries, each from where `origin` is, what anyone would: every way, thing and answer at hand that may lead somewhere
/// new. Returns whether there was anything but open ground.
bool survey(const Rollout& origin, const SearchArchive::Briefing& briefing);

} // namespace tsumiki::playtest
