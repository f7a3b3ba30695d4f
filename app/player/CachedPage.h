#pragma once

#include "common/Result.h"

namespace tsumiki {

/// Writes the folder or bundle at `home` as a page among the user's caches, for a browser to confine its scripts, and
/// returns the page's path. That is always the same, since a browser may keep saved games by it. It takes seconds.
Result<QString> writePageOf(const QString& home);

} // namespace tsumiki
