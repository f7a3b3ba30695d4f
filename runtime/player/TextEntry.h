#pragma once

#include "player/Translator.h"
#include "player/screens/Screen.h"

namespace tsumiki::player {

/// The screen on which a player types what an event asks for: a field for a keyboard and its input method, and a grid
/// of letters for a gamepad or a finger.
class TextEntry {
public:
    /// The ids of the field, and of the first letter.
    static constexpr auto kField = "typed";
    static constexpr auto kFirstLetter = "letter0";

    explicit TextEntry(Translator tr) : m_tr(std::move(tr)) {}

    std::function<void(const std::string& text)> onEntered;

    /// For another question. The grid begins with the letters of the player's language.
    void begin();
    /// It refers to this object.
    Screen screen(const std::string& prompt);

private:
    Part fieldAndButtons(const std::string& prompt);
    Part letters();
    Part switches();
    void add(const std::string& letter);
    void deleteLast();
    /// As on a phone: は to ば to ぱ and back, and つ to っ to づ.
    void varyLast();

    Translator m_tr;
    std::string m_text;
    std::size_t m_alphabet = 0;
};

} // namespace tsumiki::player
