#pragma once

#include "desktop/session/Session.h"
#include "protocol/Headers.h"

namespace tsumiki {

/// The window's own values as a message's header has them.
wire::View headerOf(const View& view);
wire::Ray headerOf(const core::Ray& ray);
std::vector<Json> linesOf(const std::vector<MapEdit>& edits);

} // namespace tsumiki
