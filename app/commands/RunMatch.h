#pragma once

#include "app/Commands.h"
#include "desktop/session/Session.h"

namespace tsumiki {

/// Loads the game's inputs, and runs the match in `session` as far as `options` say, or only its warm-up.
/// What its scripts print goes to standard error.
Result<> runMatch(Session& session, const Project& project, const MatchOptions& options,
                  const std::optional<View>& view = {}, bool isWarmUp = false);

} // namespace tsumiki
