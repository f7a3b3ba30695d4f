#pragma once

#include "desktop/session/Session.h"
#include "player/Presenter.h"

/// Between a session's values and those of `runtime/player`, which has no Qt.
namespace tsumiki {

/// In the application's language.
std::string translatePlayerText(const std::string& english);
View viewOf(const player::FramePlan& plan, QSize size);

} // namespace tsumiki
