#pragma once

#include "Project.h"

namespace tsumiki {

/// The bytes of `project`'s bundle, unless it breaks a limit or names a file that it does not have.
Result<QByteArray> packGame(const Project& project);

} // namespace tsumiki
