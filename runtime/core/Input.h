#pragma once

#include "Hasher.h"
#include "Keys.h"
#include "Units.h"

#include <array>
#include <bitset>
#include <deque>
#include <variant>

namespace tsumiki::core {

inline constexpr int kMaxSeats = 2;
inline constexpr int kMaxPitch = 89'000;

/// Where a seat looks, in thousandths of a degree. Yaw 0 is toward +z and 90,000 toward +x; pitch is positive upward.
struct Look {
    int yaw = 0;
    int pitch = 0;

    /// With yaw within one turn, and pitch short of straight up or down.
    Look normalised() const;
    bool operator==(const Look&) const = default;
};

struct KeyChange {
    Key key = 0;
    bool down = false;
};

/// -1000 to 1000 across the view's shorter side, y up.
struct Pointer {
    int x = 0;
    int y = 0;
    bool operator==(const Pointer&) const = default;
};

struct WheelTurn {
    int notches = 0;
};

using InputChange = std::variant<KeyChange, Pointer, WheelTurn, Look, Ray>;

/// What one seat's devices say during one tick.
class SeatInput {
public:
    /// Forgets the last tick's presses, releases and movement.
    void beginTick();
    void apply(const InputChange& change);

    /// True also for a key that was tapped since the last tick, so no tap is lost.
    bool isDown(Key key) const { return m_held[key] || m_pressed[key]; }
    bool isHeld(Key key) const { return m_held[key]; }
    bool wasPressed(Key key) const { return m_pressed[key]; }
    bool wasReleased(Key key) const { return m_released[key]; }

    Pointer pointer() const { return m_pointer; }
    Pointer pointerMove() const { return {m_pointer.x - m_lastPointer.x, m_pointer.y - m_lastPointer.y}; }
    int wheel() const { return m_wheel; }
    Look look() const { return m_look; }
    /// The ray that the window gave. It lasts until the pointer moves or the seat turns.
    const std::optional<Ray>& ray() const { return m_ray; }

    void addTo(Hasher& hasher) const;

private:
    std::bitset<kMaxKeys> m_held;
    std::bitset<kMaxKeys> m_pressed;
    std::bitset<kMaxKeys> m_released;
    Pointer m_pointer;
    Pointer m_lastPointer;
    int m_wheel = 0;
    Look m_look;
    std::optional<Ray> m_ray;
};

struct InputEvent {
    int tick = 0; ///< Steps of the rules since the match began.
    int seat = 0;
    InputChange change;
};

/// The one way that input reaches a match.
class InputQueue {
public:
    /// Events come in order of tick.
    void push(const InputEvent& event) { m_waiting.push_back(event); }
    /// Starts `tick` for every seat, with all events stamped up to it.
    void deliver(int tick);

    SeatInput& seat(int index) { return m_seats[index]; }
    const SeatInput& seat(int index) const { return m_seats[index]; }

private:
    std::deque<InputEvent> m_waiting;
    std::array<SeatInput, kMaxSeats> m_seats;
};

} // namespace tsumiki::core
