#pragma once

#include "Project.h"

namespace tsumiki {

/// The bytes of `project`'s bundle, unless something would keep it from playing.
Result<QByteArray> packGame(const Project& project);

} // namespace tsumiki
