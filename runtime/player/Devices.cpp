#include "Devices.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tsumiki::player {
namespace {

constexpr double kMouseMilliDegrees = 140;
constexpr double kFingerMilliDegrees = 300;
/// Browsers make one click of a wheel anything from about 100 to 130 pixels, so what is this large is rounded.
constexpr double kLeastClick = 0.75;
/// How far toward a side the stick must be, of its reach.
constexpr double kStickThreshold = 0.35;

int nearestWhole(double value)
{
    constexpr double largest = 1e8;
    return static_cast<int>(std::round(std::clamp(value, -largest, largest)));
}

} // namespace

void Devices::setMode(Mode mode)
{
    const Mode before = std::exchange(m_mode, mode);
    if (mode == Mode::Off)
        m_recorder.releaseAll();
    if (mode == Mode::Turns && before != mode)
        m_pointerX = m_pointerY = 0;
}

void Devices::setViewSize(double width, double height)
{
    m_width = std::max(width, 1.0);
    m_height = std::max(height, 1.0);
}

void Devices::moveMouse(double x, double y)
{
    if (m_mode == Mode::Turns)
        return;
    m_pointerX = 2 * x / m_width - 1;
    m_pointerY = 1 - 2 * y / m_height;
}

void Devices::turnMouse(double right, double down)
{
    turnBy(right, down, kMouseMilliDegrees);
}

void Devices::turnWheel(double notches)
{
    if (m_mode == Mode::Off)
        return;
    m_wheelRest += std::abs(notches) >= kLeastClick ? std::round(notches) : notches;
    // A little over, so that ten tenths are a notch.
    const int turned = nearestWhole(std::trunc(m_wheelRest * (1 + 1e-9)));
    m_wheelRest -= turned;
    m_recorder.turnWheel(turned);
}

void Devices::touch(Contact contact, int finger, double x, double y)
{
    if (contact == Contact::Down && !m_finger && m_mode != Mode::Off)
        m_finger = Finger{finger, x, y};
    if (!m_finger || m_finger->id != finger)
        return;
    if (contact == Contact::Up) {
        m_finger.reset();
    } else {
        moveMouse(x, y);
        turnBy(x - m_finger->x, y - m_finger->y, kFingerMilliDegrees);
        m_finger = Finger{finger, x, y};
    }
    if (m_mode == Mode::Points && contact != Contact::Move)
        setPadKey("Mouse0", contact == Contact::Down);
}

void Devices::tiltStick(double right, double down)
{
    const auto setWay = [this](const char* letter, const char* arrow, double amount) {
        setPadKey(letter, amount > kStickThreshold);
        setPadKey(arrow, amount > kStickThreshold);
    };
    setWay("KeyD", "ArrowRight", right);
    setWay("KeyS", "ArrowDown", down);
    setWay("KeyA", "ArrowLeft", -right);
    setWay("KeyW", "ArrowUp", -down);
}

void Devices::setPadKey(const std::string& code, bool isDown)
{
    if (const std::optional<core::Key> key = core::keyNamed(code); key && m_mode != Mode::Off)
        m_recorder.setOwnKey(*key, isDown);
}

core::InputEvents Devices::take(int tick, const std::optional<Lens>& lens)
{
    const double scale = 1000 / std::min(m_width, m_height);
    m_recorder.setPointer({nearestWhole(m_pointerX * m_width * scale), nearestWhole(m_pointerY * m_height * scale)});
    return m_recorder.take(tick, lens ? std::optional(lens->rayThrough(m_pointerX, m_pointerY)) : std::nullopt);
}

void Devices::turnBy(double right, double down, double milliDegreesAPixel)
{
    if (m_mode != Mode::Turns || (right == 0 && down == 0))
        return;
    const core::Look look = m_recorder.look();
    m_recorder.turnTo(
        {look.yaw - nearestWhole(right * milliDegreesAPixel), look.pitch - nearestWhole(down * milliDegreesAPixel)});
}

} // namespace tsumiki::player
