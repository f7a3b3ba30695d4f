#pragma once

#include "project/model/Project.h"

namespace tsumiki {

/// One HTML file that plays `project` with no request of any kind. The same project gives the same bytes.
QByteArray writeWebPage(const Project& project);

} // namespace tsumiki
