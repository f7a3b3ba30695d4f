#pragma once

#include "playtest/Scout.h"

namespace tsumiki::playtest {

/// Tries, each from where `origin` is, what anyone would: every way, thing and answer at hand that may lead somewhere
/// new. Returns whether there was anything but open ground.
bool survey(const Scout& origin, const Logbook::Briefing& briefing);

} // namespace tsumiki::playtest
