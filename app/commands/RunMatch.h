#pragma once

#include "Commands.h"
#include "Session.h"

namespace tsumiki {

/// Loads the game and its inputs, and runs the match in `session` as far as `options` say.
/// What its scripts print goes to standard error.
Result<> runMatch(Session& session, const MatchOptions& options, const std::optional<View>& view = {});

} // namespace tsumiki
