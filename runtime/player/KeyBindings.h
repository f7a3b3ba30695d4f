#pragma once

#include "core/input/Keys.h"
#include "player/Description.h"
#include "player/Translator.h"
#include "player/Wire.h"

namespace tsumiki::player {

/// Something that the runtime has a key for, and that a player can move to another key.
struct KeyAction {
    /// As in a text's `{key("talk")}`.
    std::string_view name;
    core::Key key;
    std::string label;
};

/// The runtime's own.
std::vector<KeyAction> keyActions(const Translator& tr);
/// Those, and then the other keys that the game's events listen for, as far as they can be moved.
std::vector<KeyAction> keyActions(const Translator& tr, const Description& game);
/// What the game's button for a touch screen calls that key. Empty where it has none.
std::string ownLabelOf(const Description& game, core::Key key);
/// As people call it, such as "Left Shift".
std::string readableName(const Translator& tr, core::Key key);
/// Ctrl, Alt and the like, which make shortcuts of other keys, and the function keys, which are shortcuts.
bool isShortcutKey(core::Key key);

/// Which key is pressed for which. A match hears only the meanings, so its replay is the same under any bindings.
class KeyBindings {
public:
    KeyBindings();

    /// From what `json()` gave. What cannot be read is left out.
    static KeyBindings from(const Json& stored);
    /// The code that is pressed for each code that has moved.
    Json json() const;

    core::Key meaningOf(core::Key pressed) const { return m_meanings[pressed]; }
    core::Key keyFor(core::Key meaning) const;
    /// The two keys trade places, so none is ever out of reach.
    void bind(core::Key pressed, core::Key meaning);

    bool operator==(const KeyBindings&) const = default;

private:
    std::array<core::Key, core::kMaxKeys> m_meanings{};
};

} // namespace tsumiki::player
