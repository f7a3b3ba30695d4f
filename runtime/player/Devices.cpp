#include "player/Devices.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tsumiki::player {
namespace {

constexpr double kMouseMilliDegrees = 140;
constexpr double kFingerMilliDegrees = 300;
/// A tap on Q or R turns the camera this far, and most of that in this many seconds. A held key keeps up that speed.
constexpr int kKeyTurnMilliDegrees = 15'000;
constexpr double kKeyTurnSeconds = 0.11;
/// Browsers make one click of a wheel anything from about 100 to 130 pixels, so what is this large is rounded.
constexpr double kLeastClick = 0.75;
/// How far toward a side the stick must be, of its reach.
constexpr double kStickThreshold = 0.35;
/// A drag that is shorter than this, in pixels, is a click.
constexpr double kLeastDrag = 6;
/// How far apart the two halves of a double tap may be, in pixels.
constexpr double kDoubleTapReach = 40;

int nearestWhole(double value)
{
    constexpr double largest = 1e8;
    return static_cast<int>(std::round(std::clamp(value, -largest, largest)));
}

} // namespace

void Devices::restart(Seating seating, bool hasBegun)
{
    letGoOfAll();
    m_recorder = Recorder(seating, hasBegun);
}

void Devices::setMode(Mode mode)
{
    const Mode before = std::exchange(m_mode, mode);
    if (mode == Mode::Off)
        letGoOfAll();
    if (mode == Mode::Turns && before != mode)
        m_pointer = {};
}

void Devices::letGoOfAll()
{
    m_recorder.letGoOfAll();
    m_laterClicks.clear();
    m_clickedAt.reset();
    m_finger.reset();
    m_dragged.reset();
    m_keyTurnLeft = 0;
}

void Devices::forgetTaps()
{
    for (const Click& later : std::exchange(m_laterClicks, {}))
        m_recorder.setOwnKey(later.button, later.isDown);
    m_clickedAt.reset();
    m_recorder.forgetTaps();
}

void Devices::setKey(core::Key key, bool isDown)
{
    if (isDown && isMouseButton(key) && completesDoubleClick(m_hand, kLeastDrag))
        return;
    if (!isMouseButton(key))
        m_recorder.setKey(key, isDown);
    else if (turnsByDrag())
        dragWith(key, isDown);
    else
        click({key, isDown, m_pointer});
}

void Devices::setViewSize(double width, double height)
{
    m_width = std::max(width, 1.0);
    m_height = std::max(height, 1.0);
}

void Devices::moveMouse(double x, double y)
{
    const Place before = std::exchange(m_hand, {x, y});
    if (m_mode != Mode::Turns) {
        m_pointer = {2 * x / m_width - 1, 1 - 2 * y / m_height};
    } else if (m_dragged) {
        *m_dragged += std::abs(x - before.x) + std::abs(y - before.y);
        turnBy(x - before.x, y - before.y, kFingerMilliDegrees);
    }
}

void Devices::setMouseRefused(bool isRefused)
{
    if (std::exchange(m_isMouseRefused, isRefused) != isRefused)
        m_dragged.reset();
}

void Devices::turnMouse(double right, double down)
{
    turnBy(right, down, kMouseMilliDegrees);
}

void Devices::turnLook(core::Look by)
{
    const core::Look look = m_recorder.look();
    if (m_mode == Mode::Turns && by != core::Look{})
        m_recorder.turnTo({look.yaw + by.yaw, std::min(look.pitch + by.pitch, m_highestPitch)});
}

void Devices::turnByKeys(double seconds)
{
    const auto countOf
        = [this](const char* code) { return m_recorder.isDown(core::keyNamed(code).value_or(0)) ? 1 : 0; };
    if (const int way = countOf("KeyQ") - countOf("KeyR"); way != 0)
        m_keyTurnLeft = way * kKeyTurnMilliDegrees;
    const int turn = nearestWhole(m_keyTurnLeft * std::min(seconds / kKeyTurnSeconds, 1.0));
    m_keyTurnLeft -= turn;
    turnLook({turn, 0});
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
    const core::Key button = core::keyNamed("Mouse0").value_or(0);
    const bool isDown = contact == Contact::Down;
    m_isPadInHand = false;
    if (m_mode == Mode::Off && contact == Contact::Up)
        m_menuClick = Place{x, y};
    if (isDown && completesDoubleClick({x, y}, kDoubleTapReach))
        return;
    if (isDown && !m_finger && m_mode != Mode::Off) {
        m_finger = finger;
        m_hand = {x, y};
    }
    if (m_finger != finger) {
        if (isDown && m_mode == Mode::Points) {
            click({button, false, m_pointer});
            click({button, true, m_pointer});
        }
        return;
    }
    if (contact == Contact::Cancel) {
        m_laterClicks.clear();
        m_recorder.cancelButtons();
    } else {
        turnBy(x - m_hand.x, y - m_hand.y, kFingerMilliDegrees);
        moveMouse(x, y);
        if (m_mode == Mode::Points && contact != Contact::Move)
            click({button, isDown, m_pointer});
    }
    if (contact == Contact::Up || contact == Contact::Cancel)
        m_finger.reset();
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
    const auto [x, y] = std::exchange(m_clickedAt, {}).value_or(m_pointer);
    m_recorder.setPointer({nearestWhole(x * m_width * scale), nearestWhole(y * m_height * scale)});
    core::InputEvents events = m_recorder.take(tick, lens ? std::optional(lens->rayThrough(x, y)) : std::nullopt);
    for (const Click& later : std::exchange(m_laterClicks, {}))
        click(later);
    return events;
}

bool Devices::completesDoubleClick(Place place, double reach)
{
    const std::optional<Place> first = std::exchange(m_menuClick, {});
    return first && std::abs(place.x - first->x) < reach && std::abs(place.y - first->y) < reach;
}

void Devices::click(const Click& click)
{
    if (m_laterClicks.empty() && m_clickedAt.value_or(click.place) == click.place) {
        m_clickedAt = click.place;
        m_recorder.setOwnKey(click.button, click.isDown);
    } else {
        m_laterClicks.push_back(click);
    }
}

void Devices::dragWith(core::Key button, bool isDown)
{
    if (!isDown && m_dragged.value_or(kLeastDrag) < kLeastDrag) {
        m_recorder.setOwnKey(button, true);
        m_recorder.setOwnKey(button, false);
    }
    m_dragged = isDown ? std::optional(0.0) : std::nullopt;
}

void Devices::turnBy(double right, double down, double milliDegreesAPixel)
{
    turnLook({-nearestWhole(right * milliDegreesAPixel), -nearestWhole(down * milliDegreesAPixel)});
}

} // namespace tsumiki::player
