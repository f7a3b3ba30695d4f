#pragma once

#include "Project.h"

namespace tsumiki {

enum class Target { Bundle, Web };

/// The bytes of `project`'s bundle or page, unless it breaks a limit or names a file that it does not have.
Result<QByteArray> packGame(const Project& project, Target target = Target::Bundle);

} // namespace tsumiki
