#pragma once

#include "player/Hud.h"
#include "player/KeyBindings.h"

namespace tsumiki::player {

enum class InputDevice { Keyboard, Gamepad, TouchScreen };

/// Has a game's texts name what is really pressed: the key that is now in force, or the button of the device in hand.
/// All else in them stays as the author wrote it.
class KeyHints {
public:
    /// `game` outlives it.
    KeyHints(Translator tr, const Description& game, const KeyBindings& keys = {},
             InputDevice device = InputDevice::Keyboard);

    std::string inHelp(const std::string& text) const { return rewritten(text, true); }
    /// For its labels, its counters, its message, its choices and its result.
    Status appliedTo(Status status) const;
    /// For the bubble over what can be talked to: a key's English name, or "Gamepad".
    std::string talkKey() const;

private:
    std::string rewritten(const std::string& text, bool isHelp) const;
    /// `control` is a `KeyMention`'s. None for an unknown one, and for the mouse's movement.
    std::vector<core::Key> keysOf(const std::string& control) const;
    /// Empty where the device is the keyboard, or has nothing for it.
    std::string buttonFor(const std::string& control) const;
    std::string touchButtonFor(core::Key meaning) const;
    std::string keyboardNameOf(const std::vector<core::Key>& meanings) const;

    Translator m_tr;
    const Description& m_game;
    KeyBindings m_keys;
    InputDevice m_device;
};

} // namespace tsumiki::player
