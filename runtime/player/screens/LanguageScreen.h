#pragma once

#include "player/Description.h"
#include "player/screens/Card.h"

// Each language goes by its own name, for those who cannot read the present one.

namespace tsumiki::player {

/// Null unless the game has just two.
const OfferedLanguage* onlyOtherLanguageOf(const Description& game);
/// What leads to the other language, or to the list of them. Empty for a game with no choice.
std::string languageLinkOf(const Translator& tr, const Description& game);
Screen languageScreen(const Translator& tr, const Description& game,
                      const std::function<void(const std::string& code)>& choose, const std::function<void()>& onBack);

} // namespace tsumiki::player
