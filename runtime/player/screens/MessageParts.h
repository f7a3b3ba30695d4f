#pragma once

#include "player/Pager.h"
#include "player/screens/Part.h"

namespace tsumiki::player {

/// A page of what somebody says, at the bottom of the view, and the choices over it. `onPress` is given the choice
/// that is pressed, `kPressOnLog`, or nothing for the box.
Part partsOf(const MessageBox& box, const std::function<void(std::optional<int> choice)>& onPress);

} // namespace tsumiki::player
