#pragma once

namespace tsumiki {

/// All of a host's life, on the calling thread. Returns its exit status.
int runHost();

} // namespace tsumiki
