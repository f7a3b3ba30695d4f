#pragma once

#include "player/SaveSlots.h"
#include "player/Translator.h"
#include "player/screens/Part.h"

namespace tsumiki::player {

/// As in "1:02:05".
std::string timePlayedText(int seconds);
/// A saved game's row: its picture, its place and the time played. Their ids are `id` with "Picture", "Place" and
/// "Time" after it. With no `onPress`, it is only shown.
Part savePart(const Translator& tr, const std::string& id, const std::string& name, const SaveSummary& summary,
              std::function<void()> onPress);

} // namespace tsumiki::player
