#pragma once

#include "player/Description.h"
#include "player/Translator.h"
#include "player/screens/Screen.h"

namespace tsumiki::player {

/// The event's text, and then the credits of the game's assets. A line that begins with "# " is a heading.
std::string creditsTextOf(const Translator& tr, const Description& game, const std::string& text);
/// How long that takes to roll by, in any view.
int ticksOfCredits(const std::string& text);

struct CreditsActions {
    /// Or slows down again.
    std::function<void()> hurry = {};
    std::function<void()> close = {};
};

/// `rolled` is from 0, before the first line has come up, to 1, when the last has left.
Screen creditsScreenOf(const Translator& tr, const std::string& text, double rolled, bool isHurried,
                       const CreditsActions& actions);

} // namespace tsumiki::player
