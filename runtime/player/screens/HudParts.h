#pragma once

#include "player/Hud.h"
#include "player/screens/Part.h"

namespace tsumiki::player {

/// What can be done on the HUD.
struct HudActions {
    /// One of the message's choices, or else its box.
    std::function<void(std::optional<int> choice)> pressMessage;
    std::function<void()> pause;
    std::function<void(const std::string& code, bool isDown)> setKey;
};

/// The labels' ids are "label0" to "label8", by their anchors.
Part partsOf(const Translator& tr, const Hud& hud, const HudActions& actions);

} // namespace tsumiki::player
