#pragma once

#include "core/input/Input.h"
#include "player/Description.h"
#include "player/Translator.h"
#include "player/screens/OpenMenu.h"

#include <map>

namespace tsumiki::player {

/// In the order of a browser's standard gamepad. The four on the right go by their places.
enum class PadButton {
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    Back,
    Start,
    LeftStick,
    RightStick,
    Up,
    Down,
    Left,
    Right
};

/// The keys that each button presses.
using PadLayout = std::vector<std::pair<PadButton, core::Key>>;

/// The usual one, with the keys that the game's events listen for on buttons that it has no other use for.
PadLayout padLayoutOf(const Description& game = {});
/// The one that presses this key, if any. For a way to walk, it is `Up`, `Down`, `Left` or `Right`.
std::optional<PadButton> padButtonFor(core::Key key, const PadLayout& layout);
bool isWayToWalk(core::Key key);
/// By its place, since makers differ in their letters. The ways to walk are all the left stick.
std::string nameOfPadButton(const Translator& tr, PadButton button);

/// A gamepad as it is now.
struct PadState {
    /// The same for as long as it is plugged in.
    int id = 0;
    /// A bit for each `PadButton` that is down.
    int buttons = 0;
    /// The left stick and then the right, each to the right and down, from -1 to 1.
    std::array<double, 4> axes = {};
    /// Otherwise its buttons and axes are in its maker's own order.
    bool isStandard = true;
    TSUMIKI_FIELDS(PadState, id, buttons, axes, isStandard)
};

/// What one gamepad has done since it was last read, both as a menu would take it and as a game would.
struct PadUse {
    std::vector<Intent> intents = {};
    bool pressesStart = false;
    /// Which of the people it is, from 0, if it is anyone's.
    std::optional<int> person = {};
    bool isUnplugged = false;
    std::vector<core::KeyChange> keys = {};
    core::Stick stick = {};
    /// In thousandths of a degree.
    core::Look turn = {};

    bool pressesAnything() const;
};

/// Gives gamepads to people in the order in which they are used, and says what their buttons and sticks mean.
class Gamepads {
public:
    /// `pads` are all that are plugged in. With one person, the one that was last picked up is theirs.
    std::vector<PadUse> read(const std::vector<PadState>& pads, int people, double now);
    void setLayout(PadLayout layout) { m_layout = std::move(layout); }

private:
    struct Pad {
        /// With its left stick as a second cross.
        int buttons = 0;
        /// When a way that is held next repeats in a menu.
        double repeatsAt = 0;
        /// Whether its first two axes have been seen in the middle.
        bool hasRested = false;
    };

    /// What can be trusted of it.
    PadState standardised(PadState state);
    PadUse use(const PadState& state, double now);
    /// Returns the pad that it takes the place of, if any.
    std::optional<int> seat(int id, int people);

    PadLayout m_layout = padLayoutOf();
    std::map<int, Pad> m_pads;
    /// The id of each person's.
    std::array<std::optional<int>, core::kMaxSeats> m_owned;
    double m_then = 0;
};

} // namespace tsumiki::player
