#pragma once

namespace tsumiki {

/// Whether this process has been told of a display to open windows on. Qt aborts where there is none.
bool hasDisplayServer();

} // namespace tsumiki
