#pragma once

#include "player/Recorder.h"
#include "player/drawing/Lens.h"

namespace tsumiki::player {

TSUMIKI_ENUM(Contact, Down, Move, Up, Cancel)

/// Turns what the mouse, the wheel, fingers and the on-screen pad do into a match's input. Places and distances are in
/// the view's pixels, from its top left.
class Devices {
public:
    /// Whether the game has the devices and, if so, whether the mouse and a drag point or turn the camera.
    enum class Mode { Off, Points, Turns };

    /// Forgets all that has not been taken.
    void restart(Seating seating, bool hasBegun);
    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    void setViewSize(double width, double height);
    Recorder& recorder() { return m_recorder; }

    void letGoOfAll();
    /// While a match waits: what is pressed and let go of again is for nothing.
    void forgetTaps();

    /// The mouse or a finger has let go of a menu. One more press at that place is the rest of a double click, and not
    /// the game's, until `forgetMenuClick`.
    void noteMenuClick() { m_menuClick = m_hand; }
    void forgetMenuClick() { m_menuClick.reset(); }
    /// Whether a gamepad is what was last used.
    bool isPadInHand() const { return m_isPadInHand; }
    void setPadInHand(bool isInHand) { m_isPadInHand = isInHand; }

    /// A key or a mouse button.
    void setKey(core::Key key, bool isDown);
    void moveMouse(double x, double y);
    /// Where the system will not hold the mouse, a drag turns the camera, and only a click is the game's.
    void setMouseRefused(bool isRefused);
    bool turnsByDrag() const { return m_mode == Mode::Turns && m_isMouseRefused; }
    /// How far a held mouse has moved.
    void turnMouse(double right, double down);
    /// In thousandths of a degree.
    void turnLook(core::Look by);
    /// For as long as Q or R is down, and a little after. The match hears of it as of the mouse's turns.
    void turnByKeys(double seconds);
    void setHighestPitch(int pitch) { m_highestPitch = pitch; }
    /// Positive is away from the user. A trackpad gives small parts of a notch, which add up.
    void turnWheel(double notches);
    /// The first finger on the picture is the pointer. Another one presses its button anew.
    void touch(Contact contact, int finger, double x, double y);
    /// Each from -1 to 1. A game may read either W, A, S and D or the arrows, so it is both.
    void tiltStick(double right, double down);
    void setPadKey(const std::string& code, bool isDown);

    /// Everything since the last call, stamped with `tick`. With a `lens`, the ray under the pointer goes along.
    core::InputEvents take(int tick, const std::optional<Lens>& lens);

private:
    struct Place {
        double x = 0;
        double y = 0;
        bool operator==(const Place&) const = default;
    };
    struct Click {
        core::Key button;
        bool isDown;
        Place place;
    };

    bool completesDoubleClick(Place place, double reach);
    void click(const Click& click);
    void dragWith(core::Key button, bool isDown);
    void turnBy(double right, double down, double milliDegreesAPixel);

    Recorder m_recorder;
    Mode m_mode = Mode::Off;
    double m_width = 1;
    double m_height = 1;
    /// From -1 to 1 across the view each way, with y up.
    Place m_pointer;
    /// The rules see one place in a tick. It is that of the first click, and clicks elsewhere wait their turn.
    std::optional<Place> m_clickedAt;
    std::vector<Click> m_laterClicks;
    /// Where the mouse or the finger last was, in pixels.
    Place m_hand;
    std::optional<int> m_finger;
    std::optional<Place> m_menuClick;
    bool m_isPadInHand = false;
    bool m_isMouseRefused = false;
    /// How many pixels the drag that turns has gone.
    std::optional<double> m_dragged;
    double m_wheelRest = 0;
    /// In thousandths of a degree: what Q or R has yet to turn the camera by.
    int m_keyTurnLeft = 0;
    int m_highestPitch = core::kMaxPitch;
};

} // namespace tsumiki::player
