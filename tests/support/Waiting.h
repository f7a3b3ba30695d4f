#pragma once

#include <functional>

namespace tsumiki {

/// Waits on the event loop. The patience is only a bound on how long a failure takes.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

} // namespace tsumiki
