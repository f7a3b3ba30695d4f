#pragma once

namespace tsumiki {

/// Takes from every thread of this process, for good, all but computing and the use of what is already open. It can
/// then open no file or socket, start no program, and signal no other process. Throws where the system will not do it.
void confineProcess();

} // namespace tsumiki
