#pragma once

#include "core/base/Value.h"
#include "core/input/Keys.h"

namespace tsumiki::core {

inline constexpr int kMaxSeats = 2;
inline constexpr int kNoSeat = -1;
inline constexpr int kMaxPitch = 89'000;
inline constexpr int kFullTilt = 1000;
/// Of a text that a player types, in UTF-16 units.
inline constexpr int kMaxTypedLength = 64;

/// Where a seat looks, in thousandths of a degree. Yaw 0 is toward +z and 90,000 toward +x; pitch is positive upward.
struct Look {
    int yaw = 0;
    int pitch = 0;

    /// With yaw within one turn, and pitch short of straight up or down.
    Look normalised() const;
    bool operator==(const Look&) const = default;
};

/// What it leaves out stays as it was when the tick began. Like a `Look`, it makes the seat forget its ray.
struct PartialLook {
    std::optional<int> yaw;
    std::optional<int> pitch;

    bool operator==(const PartialLook&) const = default;
};

struct KeyChange {
    Key key = 0;
    bool down = false;

    bool operator==(const KeyChange&) const = default;
};

/// Lets go of a key without releasing it, for a press that was cut short and must throw or fire nothing.
struct Cancel {
    Key key = 0;

    bool operator==(const Cancel&) const = default;
};

/// -1000 to 1000 across the view's shorter side, y up.
struct Pointer {
    int x = 0;
    int y = 0;

    bool operator==(const Pointer&) const = default;
};

struct WheelTurn {
    int notches = 0;

    bool operator==(const WheelTurn&) const = default;
};

/// How far a stick is pushed to the right and forward, each from `-kFullTilt` to `kFullTilt`. While it is off its
/// middle, a walker goes by it and not by the keys.
struct Stick {
    int x = 0;
    int y = 0;

    bool operator==(const Stick&) const = default;
};

/// An author's try in the studio. It is input, so that it replays.
struct Assignment {
    Name variable;
    Value value = {};

    bool operator==(const Assignment&) const = default;
};

/// Answers the open question with one of the choices that it offers, counted from 0.
struct Choose {
    int choice = 0;

    bool operator==(const Choose&) const = default;
};

/// Closes the open shop or message, unless it is a question.
struct Close {
    bool operator==(const Close&) const = default;
};

/// Answers the open request for a text.
struct Enter {
    Name text;

    bool operator==(const Enter&) const = default;
};

/// Skips the scene that is playing, as far as its next question.
struct Skip {
    bool operator==(const Skip&) const = default;
};

/// Uses an item, unless a message or a scene is under way.
struct Use {
    Name item;

    bool operator==(const Use&) const = default;
};

/// Puts an item in its slot, in the place of any other.
struct Equip {
    Name item;

    bool operator==(const Equip&) const = default;
};

/// Empties a slot.
struct Unequip {
    Name slot;

    bool operator==(const Unequip&) const = default;
};

/// From the open shop: all of them, or none.
struct Buy {
    Name item;
    int count = 1;

    bool operator==(const Buy&) const = default;
};

/// To the open shop, likewise.
struct Sell {
    Name item;
    int count = 1;

    bool operator==(const Sell&) const = default;
};

/// What a screen does to a match. One that is not possible at its tick does nothing.
using ScreenCommand = std::variant<Choose, Close, Enter, Skip, Use, Equip, Unequip, Buy, Sell>;

inline bool isAnswer(const ScreenCommand& command)
{
    return std::holds_alternative<Choose>(command) || std::holds_alternative<Close>(command)
        || std::holds_alternative<Enter>(command);
}

/// The last changes nothing. It only says that the seat is there at that tick.
using InputChange = std::variant<KeyChange, Cancel, Pointer, WheelTurn, Look, PartialLook, Ray, Assignment, Stick,
                                 ScreenCommand, std::monostate>;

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
    /// Of any of them.
    bool isDown(const KeySet& set) const;
    bool wasPressed(const KeySet& set) const;

    Pointer pointer() const { return m_pointer; }
    Pointer pointerMove() const { return {m_pointer.x - m_lastPointer.x, m_pointer.y - m_lastPointer.y}; }
    int wheel() const { return m_wheel; }
    Look look() const { return m_look; }
    Stick stick() const { return m_stick; }
    /// The ray that the window gave. It lasts until the pointer moves or the seat turns.
    const std::optional<Ray>& ray() const { return m_ray; }

    /// Of one that has been read.
    bool isValid() const;
    friend auto fieldsOf(SeatInput& seat)
    {
        auto& [held, pressed, released, pointer, lastPointer, wheel, look, stick, ray] = seat;
        return std::tie(held, pressed, released, pointer, lastPointer, wheel, look, stick, ray);
    }

private:
    std::bitset<kMaxKeys> m_held;
    std::bitset<kMaxKeys> m_pressed;
    std::bitset<kMaxKeys> m_released;
    Pointer m_pointer;
    Pointer m_lastPointer;
    int m_wheel = 0;
    Look m_look;
    Stick m_stick;
    std::optional<Ray> m_ray;
};

struct InputEvent {
    int tick = 0; ///< Steps of the rules since the match began.
    int seat = 0;
    InputChange change;

    bool operator==(const InputEvent&) const = default;
};

/// In order of tick.
using InputEvents = std::vector<InputEvent>;

/// As the blob of an `advance` message. Two of them joined are one.
Bytes packInput(std::span<const InputEvent> events);

struct SeatCommand {
    int seat = 0;
    ScreenCommand command;
};

/// The one way that input reaches a match.
class InputQueue {
public:
    /// For the next tick.
    void push(int seat, const InputChange& change);
    /// Starts a tick for every seat, with all that has been pushed. Returns what is for no seat.
    std::vector<Assignment> deliver();
    /// Those of the latest `deliver`, from either seat. They are read at once, and are no part of the state.
    const std::vector<SeatCommand>& commands() const { return m_commands; }

    friend auto fieldsOf(InputQueue& queue) { return std::tie(queue.m_seats); }

    SeatInput& seat(int index) { return m_seats[index]; }
    const SeatInput& seat(int index) const { return m_seats[index]; }

private:
    std::vector<std::pair<int, InputChange>> m_waiting;
    std::vector<SeatCommand> m_commands;
    std::array<SeatInput, kMaxSeats> m_seats;
};

} // namespace tsumiki::core
