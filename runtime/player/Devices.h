#pragma once

#include "Lens.h"
#include "Recorder.h"

namespace tsumiki::player {

TSUMIKI_ENUM(Contact, Down, Move, Up)

/// Turns what the mouse, the wheel, fingers and the on-screen pad do into a match's input. Places and distances are in
/// the view's pixels, from its top left.
class Devices {
public:
    /// Whether the game has the devices and, if so, whether the mouse and a drag point or turn the camera.
    enum class Mode { Off, Points, Turns };

    /// Forgets all that has not been taken.
    void restart(Seating seating, bool hasBegun) { m_recorder = Recorder(seating, hasBegun); }
    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    void setViewSize(double width, double height);
    Recorder& recorder() { return m_recorder; }

    void moveMouse(double x, double y);
    /// How far a held mouse has moved.
    void turnMouse(double right, double down);
    /// Positive is away from the user. A trackpad gives small parts of a notch, which add up.
    void turnWheel(double notches);
    /// The first finger on the picture is the pointer.
    void touch(Contact contact, int finger, double x, double y);
    /// Each from -1 to 1. A game may read either W, A, S and D or the arrows, so it is both.
    void tiltStick(double right, double down);
    void setPadKey(const std::string& code, bool isDown);

    /// Everything since the last call, stamped with `tick`. With a `lens`, the ray under the pointer goes along.
    core::InputEvents take(int tick, const std::optional<Lens>& lens);

private:
    struct Finger {
        int id;
        double x;
        double y;
    };

    void turnBy(double right, double down, double milliDegreesAPixel);

    Recorder m_recorder;
    Mode m_mode = Mode::Off;
    double m_width = 1;
    double m_height = 1;
    /// From -1 to 1 across the view each way, with y up.
    double m_pointerX = 0;
    double m_pointerY = 0;
    double m_wheelRest = 0;
    std::optional<Finger> m_finger;
};

} // namespace tsumiki::player
